import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

// Offsets are physical at the surface, as a scroll view's are, and run from the leading edge inside.
extension CollectionGeometry {
  /// The scroll offset. It is at rest until it is set, and is not clamped. A part that is not finite is at rest.
  package var contentOffset: CGPoint {
    get { requestedOffset?.cgPoint ?? restingOffset }
    set { requestedOffset = finite(newValue) }
  }

  /// The offset that shows the start of the content, clear of the safe area and the content inset.
  package var restingOffset: CGPoint { mirrored(offset(at: scrollRange.low)).cgPoint }

  /// How far `contentAlignment` moves short content from the start of the visible region (rule 48).
  package var alignmentInset: CGFloat {
    environment.configuration.alignmentInset(
      contentLength: CGFloat(size[canvas.axis]), visibleLength: CGFloat(canvas.visibleLength),
      scale: CGFloat(canvas.grid.scale))
  }

  /// The offset that shows the end of the content.
  package var endOffset: CGPoint { mirrored(offset(at: scrollRange.high)).cgPoint }

  /// The nearest offset between the resting one and the end.
  package func clamped(_ offset: CGPoint) -> CGPoint {
    let axis = canvas.axis
    let start = Vector(restingOffset)
    let end = Vector(endOffset)
    var result = start
    let wanted = Vector(offset)[axis]
    if !wanted.isNaN {
      result[axis] = Interval(low: min(start[axis], end[axis]), high: max(start[axis], end[axis])).clamp(wanted) + 0
    }
    return result.cgPoint
  }

  /// The offset and the viewport's size.
  package var bounds: CGRect { CGRect(origin: contentOffset, size: canvas.size.cgSize) }

  /// The bounds less the safe area and the content inset.
  package var visibleRegion: CGRect {
    let box = unmirroredVisibleRegion
    return projection(at: 0).shown(Box(origin: canvas.grid.snapped(box.origin), size: box.size)).cgRect
  }

  /// The offsets that bring an item to a position in the visible region, clear of pinned items (rule 45).
  ///
  /// `orthogonal` is the offset for the item's carousel, if it is in one.
  package func offset(
    scrollingToItem item: Int, inSection index: Int, position: ScrollAlignment
  ) -> (content: CGPoint, orthogonal: CGFloat?)? {
    guard sections.indices.contains(index), sections[index].contains(item) else { return nil }
    let section = sections[index]
    let axis = canvas.axis
    let projection = section.cellProjection(projection(ofSection: index))
    let box = section.cells.cell(at: item, projection: projection).box

    func pinnedLength(at end: Double) -> Double {
      max(section.boundary.pinnedLength(at: end), boundary.pinnedLength(at: end))
    }
    let clear = Interval(
      low: canvas.obscured.start[axis] + pinnedLength(at: 0),
      high: canvas.size[axis] - canvas.obscured.end[axis] - pinnedLength(at: 1))
    let content = mirrored(offset(at: scrollRange.clamp(position.offset(aligning: box[axis], with: clear))))
    guard section.behavior != .none else { return (content.cgPoint, nil) }

    let page = Interval(start: projection.origin[axis.crossed], length: section.pageLength)
    let orthogonal = section.orthogonalRange.clamp(position.offset(aligning: box[axis.crossed], with: page))
    return (content.cgPoint, CGFloat(canvas.grid.snapped(orthogonal)))
  }

  var unmirroredVisibleRegion: Box {
    Box(origin: requestedOffset.map(mirrored) ?? offset(at: scrollRange.low), size: canvas.size).inset(
      by: canvas.obscured)
  }

  private var scrollRange: Interval {
    let axis = canvas.axis
    let obscured = canvas.obscured
    let start = 0 - obscured.start[axis] - Double(alignmentInset)
    let end = size[axis] + obscured.end[axis] - canvas.size[axis]
    return Interval(low: start, high: start < -obscured.start[axis] ? start : max(start, end))
  }

  /// Across the scroll axis only the content inset moves the offset: sections keep clear of the safe area themselves.
  private func offset(at position: Double) -> Vector {
    canvas.grid.snapped(Vector(canvas.axis, along: position, across: -canvas.contentInset.start[canvas.axis.crossed]))
  }

  /// Turns an offset from the leading edge into a physical one, and back.
  private func mirrored(_ offset: Vector) -> Vector {
    canvas.isMirrored ? Vector(x: canvas.grid.snapped(size.x - canvas.size.x - offset.x), y: offset.y) : offset
  }

  /// The bound is past any content, and far enough from the largest number that sums stay finite.
  private func finite(_ offset: CGPoint) -> Vector {
    let wanted = Vector(offset)
    let range = Interval(low: -1e30, high: 1e30)
    let bounded = Vector(x: range.clamp(wanted.x), y: range.clamp(wanted.y)) + .zero
    let isFinite = AxisSet(x: wanted.x.isFinite, y: wanted.y.isFinite)
    return isFinite.pick(bounded, else: Vector(restingOffset))
  }
}

extension ScrollAlignment {
  /// How far to scroll so that an item lines up with a stretch of the viewport.
  fileprivate func offset(aligning item: Interval, with region: Interval) -> Double {
    switch self {
    case .start: item.low - region.low
    case .center: (item.low + item.high - region.low - region.high) / 2
    case .end: item.high - region.high
    }
  }
}
