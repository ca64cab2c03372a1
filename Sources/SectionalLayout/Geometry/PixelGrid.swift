/// Rounds points to whole pixels (rule 7), forgiving the noise of floating-point sums.
struct PixelGrid: Equatable, Sendable {
  /// Less than this part of a pixel is noise.
  private static var noise: Double { 1e-6 }
  /// Lengths that miss by less than this many points still fit, even if they were worked out in single precision.
  static var fitTolerance: Double { 1e-3 }

  let scale: Double

  var pixel: Double { 1 / scale }

  /// Halves go away from zero. Adding zero turns -0.0 into 0.0.
  func nearest(_ points: Double) -> Double {
    let pixels = points * scale
    return (pixels + (pixels < 0 ? -0.5 - Self.noise : 0.5 + Self.noise)).rounded(.towardZero) / scale + 0
  }

  func nearest(_ point: Vector) -> Vector { Vector(x: nearest(point.x), y: nearest(point.y)) }

  func down(_ points: Double) -> Double { (points * scale + Self.noise).rounded(.down) / scale }

  /// The pixels that cover a length between zero and the length limit.
  func pixels(covering points: Double) -> Int32 { Int32(points * scale + (1 - Self.fitTolerance)) }

  func points(_ pixels: Int32) -> Double { Double(pixels) / scale }

  /// Makes a value that is a whole number of pixels but for noise exact, and leaves any other alone.
  func snapped(_ points: Double) -> Double {
    let whole = nearest(points)
    return abs(whole - points) * scale < Self.noise ? whole : points
  }

  func snapped(_ point: Vector) -> Vector { Vector(x: snapped(point.x), y: snapped(point.y)) }

  /// Removes the noise from a long sum, so that it does not depend on the order of its terms.
  func settled(_ points: Double) -> Double {
    let whole = nearest(points)
    return abs(whole - points) < 1e-6 || abs(points) > 1e9 ? whole : (points * 1e6).rounded() / 1e6
  }

  /// The length of a dimension, or its estimate, before it is rounded.
  func exactLength(of dimension: LayoutDimension, in container: Vector) -> Double {
    switch dimension.kind {
    case .fractionalWidth: Double(dimension.dimension) * max(0, container.x)
    case .fractionalHeight: Double(dimension.dimension) * max(0, container.y)
    case .absolute, .estimated, .uniformAcrossSiblings: Double(dimension.dimension)
    }
  }

  /// The length of a dimension, or its estimate, in whole pixels (rules 1, 2 and 7).
  func length(of dimension: LayoutDimension, in container: Vector) -> Double {
    let exact = min(exactLength(of: dimension, in: container), Double(LayoutLimits.length))
    return dimension.isFractional ? down(exact) : nearest(exact)
  }

  /// The room that a group of an absolute length takes (rule 7). `nil` for any other, or one of less than a pixel.
  func unroundedLength(of dimension: LayoutDimension) -> Double? {
    dimension.kind == .absolute && Double(dimension.dimension) >= pixel ? snapped(Double(dimension.dimension)) : nil
  }

  func size(of size: LayoutSize, in container: Vector) -> Vector {
    Vector(x: length(of: size.width, in: container), y: length(of: size.height, in: container))
  }
}
