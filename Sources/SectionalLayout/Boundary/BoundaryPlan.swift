/// Boundary items resolved against their container. Sections with one descriptor share it.
final class BoundaryPlan: Sendable {
  struct Entry: Sendable {
    let kind: ElementKind
    /// The index among the items of its kind.
    let index: Int
    let zIndex: Int
    let isPinned: Bool
    let extendsBoundary: Bool
    /// The alignment as a fraction of the container: 0, a half or 1 on each axis.
    let alignment: Vector
    let offset: Vector
    let proposal: SizeProposal
  }

  let axis: ScrollAxis
  let grid: PixelGrid
  let container: Box
  let entries: [Entry]
  let directory: KindDirectory
  let hasSelfSizingItems: Bool
  /// The highest `zIndex` of the items that are not pinned, or a cell's.
  let highestZIndex: Int

  init(_ items: [BoundaryItem], in container: Box, canvas: Canvas, numbering: inout KindNumbering) {
    let room = Vector(canvas.axis, along: .infinity, across: container.size[canvas.axis.crossed])
    axis = canvas.axis
    grid = canvas.grid
    self.container = container
    entries = items.map { item in
      let size = canvas.grid.size(of: item.layoutSize, in: container.size)
      return Entry(
        kind: item.elementKind, index: numbering.next(item.elementKind), zIndex: item.zIndex,
        isPinned: item.pinToVisibleBounds, extendsBoundary: item.extendsBoundary,
        alignment: item.alignment.edges.unitPoint, offset: Vector(item.absoluteOffset),
        proposal: SizeProposal(size: size, selfSizing: item.layoutSize.selfSizingAxes, room: room))
    }
    directory = KindDirectory(entries.map { ($0.kind, $0.index) })
    hasSelfSizingItems = items.contains { $0.layoutSize.isSelfSizing }
    highestZIndex = entries.reduce(0) { $1.isPinned ? $0 : max($0, $1.zIndex) }
  }
}

extension BoundaryItem.Alignment {
  var edges: LayoutAnchor.Edges {
    switch self {
    case .top: .top
    case .topLeading: [.top, .leading]
    case .leading: .leading
    case .bottomLeading: [.bottom, .leading]
    case .bottom: .bottom
    case .bottomTrailing: [.bottom, .trailing]
    case .trailing: .trailing
    case .topTrailing: [.top, .trailing]
    }
  }
}
