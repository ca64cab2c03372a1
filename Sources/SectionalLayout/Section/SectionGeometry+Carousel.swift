import Foundation

// The offset of a section that scrolls orthogonally (rule 37). It runs from the leading edge in both reading directions.
extension SectionGeometry {
  /// How far the carousel has scrolled. It reads clamped to what can be reached, and is at rest until it is set.
  package var orthogonalOffset: CGFloat {
    get { CGFloat(currentOrthogonalOffset) }
    set { requestedOrthogonalOffset = newValue.isNaN ? nil : Double(newValue) }
  }

  /// Where a carousel that is let go at `offset` comes to rest.
  package func restingOrthogonalOffset(near offset: CGFloat) -> CGFloat {
    let range = orthogonalRange
    let target = offset.isNaN ? range.low : range.clamp(Double(offset))
    let stops =
      switch behavior {
      case .none, .continuous: [target]
      case .paging: [0, 1].map { ((target / pageLength).rounded(.down) + $0) * pageLength }
      case .groupPaging, .continuousGroupLeadingBoundary:
        cells.groups(around: target).map { grid.nearest($0.start) } + [range.high]
      case .groupPagingCentered: cells.groups(around: target + pageLength / 2).map(centeredOffset(of:))
      }
    let nearest = stops.map(range.clamp).min { abs($0 - target) < abs($1 - target) }
    return CGFloat(grid.snapped(nearest ?? target))
  }

  var currentOrthogonalOffset: Double {
    behavior == .none ? 0 : grid.snapped(orthogonalRange.clamp(requestedOrthogonalOffset ?? -.infinity))
  }

  /// The carousel's visible length: the section less its side insets.
  var pageLength: Double { max(grid.pixel, container.size[axis.crossed] - insets.total[axis.crossed]) }

  var orthogonalRange: Interval {
    guard behavior != .none, itemCount > 0 else { return Interval(low: 0, high: 0) }
    guard behavior == .groupPagingCentered else {
      return Interval(low: 0, high: max(0, grid.settled(cells.length - pageLength)))
    }
    let last = cells.extent(ofGroup: cells.groupCount - 1)
    return Interval(low: centeredOffset(of: cells.extent(ofGroup: 0)), high: centeredOffset(of: last))
  }

  private func centeredOffset(of group: GroupExtent) -> Double { grid.settled(group.middle - pageLength / 2) }
}
