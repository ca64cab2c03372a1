import Foundation

/// A rectangle whose x runs from the leading edge.
struct Box: Equatable, Sendable {
  var origin: Vector = .zero
  var size: Vector = .zero

  var end: Vector { origin + size }

  subscript(axis: ScrollAxis) -> Interval { Interval(low: origin[axis], high: end[axis]) }

  func moved(by offset: Vector) -> Box { Box(origin: origin + offset, size: size) }

  func inset(by margins: Margins) -> Box {
    Box(origin: origin + margins.start, size: (size - margins.total).atLeast(.zero))
  }
}

/// Insets or edge spacing, read by axis.
struct Margins: Equatable, Sendable {
  var start: Vector = .zero
  var end: Vector = .zero

  var total: Vector { start + end }

  static func + (lhs: Margins, rhs: Margins) -> Margins {
    Margins(start: lhs.start + rhs.start, end: lhs.end + rhs.end)
  }

  /// The margins on one axis, and none on the other.
  func only(_ axis: ScrollAxis) -> Margins {
    Margins(start: Vector(axis, along: start[axis], across: 0), end: Vector(axis, along: end[axis], across: 0))
  }
}

extension Margins {
  init(_ insets: LayoutInsets) {
    start = Vector(x: Double(insets.leading), y: Double(insets.top))
    end = Vector(x: Double(insets.trailing), y: Double(insets.bottom))
  }

  init(_ edges: LayoutEdgeSpacing) {
    start = Vector(x: Double(edges.leading.spacing), y: Double(edges.top.spacing))
    end = Vector(x: Double(edges.trailing.spacing), y: Double(edges.bottom.spacing))
  }
}

extension LayoutInsets {
  mutating func add(_ margins: Margins) {
    top += CGFloat(margins.start.y)
    leading += CGFloat(margins.start.x)
    bottom += CGFloat(margins.end.y)
    trailing += CGFloat(margins.end.x)
  }
}
