/// A supplementary item that hangs on a cell or a group (rules 33 and 34).
struct AnchorPlan: Sendable {
  let layoutSize: LayoutSize
  /// An index into the plan's kinds.
  let kind: Int
  let zIndex: Int
  /// The container's point, as a fraction of the container's size.
  private let containerPoint: Vector
  /// From that point to the item's origin: a fraction of the item's size, and a number of points.
  private let relativeOffset: Vector
  private let absoluteOffset: Vector

  init(_ item: SupplementaryItem, kind: Int) {
    let own = item.itemAnchor ?? LayoutAnchor(edges: item.containerAnchor.edges)
    func offset(isFractional: Bool) -> Vector {
      [item.containerAnchor, own].filter { $0.isFractionalOffset == isFractional }.reduce(.zero) {
        $0 + Vector($1.offset)
      }
    }
    layoutSize = item.layoutSize
    self.kind = kind
    zIndex = item.zIndex
    containerPoint = item.containerAnchor.edges.unitPoint
    relativeOffset = offset(isFractional: true) - own.edges.unitPoint
    absoluteOffset = offset(isFractional: false)
  }

  /// From the container's origin to that of an item, before rounding.
  func offset(ofSize size: Vector, in containerSize: Vector) -> Vector {
    containerPoint * containerSize + relativeOffset * size + absoluteOffset
  }

  func box(on container: Box, measured: MeasuredSize, grid: PixelGrid) -> Box {
    let estimate = grid.size(of: layoutSize, in: container.size)
    let size = measured.size(estimate: estimate, axes: layoutSize.selfSizingAxes, grid: grid)
    let origin = container.origin + offset(ofSize: size, in: container.size)
    return Box(origin: grid.nearest(origin), size: size)
  }
}

extension LayoutAnchor.Edges {
  /// The point that the edges name, as a fraction of a rectangle's size.
  var unitPoint: Vector {
    func fraction(_ start: Self, _ end: Self) -> Double {
      contains(start) == contains(end) ? 0.5 : contains(start) ? 0 : 1
    }
    return Vector(x: fraction(.leading, .trailing), y: fraction(.top, .bottom))
  }
}
