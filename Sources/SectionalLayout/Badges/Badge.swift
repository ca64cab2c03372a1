import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// One supplementary item that hangs on every cell of a run, with its measured sizes (rules 33 and 34).
struct Badge: Sendable {
  let kind: ElementKind
  let anchor: AnchorPlan
  let axis: ScrollAxis
  let grid: PixelGrid
  /// The index of the one on the first cell, and how many of its kind each cell has.
  let firstIndex: Int
  let indexStride: Int

  /// The sizes by row, where they differ.
  private(set) var sizes: [MeasuredSize]?
  private(set) var sharedSize: MeasuredSize = .unasked
  private(set) var sawSenselessSize: Bool = false
  /// How far its ends lie from the same ends of its cell, at the least and at the most.
  private var horizontalOffsets: Interval = .empty
  private var verticalOffsets: Interval = .empty

  init(_ item: SupplementaryItem, firstIndex: Int, indexStride: Int, canvas: Canvas) {
    kind = item.elementKind
    anchor = AnchorPlan(item, kind: 0)
    axis = canvas.axis
    grid = canvas.grid
    self.firstIndex = firstIndex
    self.indexStride = indexStride
  }

  func offsets(along axis: ScrollAxis) -> Interval { axis == .vertical ? verticalOffsets : horizontalOffsets }

  /// Where the cells lie whose badges can overlap a window.
  func hosts(reaching window: Interval, along axis: ScrollAxis) -> Interval {
    let offsets = offsets(along: axis).widened(by: grid.pixel)
    return Interval(low: window.low - offsets.high, high: window.high - offsets.low)
  }

  func box(on cell: Box, row: Int) -> Box { anchor.box(on: cell, measured: size(onRow: row), grid: grid) }

  func element(onRow row: Int, frame: CGRect, section: Int?) -> LayoutElement {
    LayoutElement(
      kind: kind, section: section, item: firstIndex + row * indexStride, frame: frame, zIndex: anchor.zIndex,
      category: .anchored, anchorItem: row,
      isEstimated: anchor.layoutSize.isSelfSizing && size(onRow: row).answer != .measured)
  }

  func proposal(on cell: Box) -> SizeProposal {
    SizeProposal(
      size: grid.size(of: anchor.layoutSize, in: cell.size), selfSizing: anchor.layoutSize.selfSizingAxes,
      room: Vector(axis, along: .infinity, across: cell.size[axis.crossed]))
  }

  func isSizedPerItem(by measurer: Measurer) -> Bool {
    anchor.layoutSize.isSelfSizing && measurer.kindsSizedPerItem.contains(kind)
  }

  /// Forgets all that it knew of the cells from `row` on.
  mutating func forget(from row: Int, sizesEach: Bool) {
    guard row == 0 else {
      let count = sizes?.count ?? row
      sizes?.removeLast(count - row)
      return
    }
    sizes = sizesEach ? [] : nil
    sharedSize = .unasked
    horizontalOffsets = .empty
    verticalOffsets = .empty
  }

  /// Hangs it on one more cell. Where sizes differ, that must be the next one.
  mutating func hang(on cell: Part, measurer: Measurer) {
    if sizes != nil || (anchor.layoutSize.isSelfSizing && sharedSize.answer == .unasked) {
      let proposal = proposal(on: cell.box)
      let answer = measurer.supplementary(kind, firstIndex + cell.row * indexStride, cell.row, proposal)
      let size = MeasuredSize(answer, axes: proposal.axes, grid: grid)
      if size.answer == .senseless { sawSenselessSize = true }
      if sizes == nil { sharedSize = size } else { sizes?.append(size) }
    }
    let box = box(on: cell.box, row: cell.row)
    let start = box.origin - cell.box.origin
    let end = box.end - cell.box.end
    horizontalOffsets = horizontalOffsets.union(Interval(start: start.x, length: end.x - start.x))
    verticalOffsets = verticalOffsets.union(Interval(start: start.y, length: end.y - start.y))
  }

  private func size(onRow row: Int) -> MeasuredSize { sizes?[row] ?? sharedSize }
}
