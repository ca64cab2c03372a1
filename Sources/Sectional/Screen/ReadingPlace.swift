import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// A scroll position in terms of content, which therefore survives a change of layout.
package enum ReadingPlace {
  /// Something on screen, and how far its start is from the start of the viewport.
  package struct Landmark {
    /// Without an item, the start of the section.
    package var section: Int
    package var item: Int?
    package var distance: CGFloat

    package init(section: Int, item: Int?, distance: CGFloat) {
      (self.section, self.item, self.distance) = (section, item, distance)
    }
  }

  case start
  case end
  case item(IndexPath, ScrollAlignment)
  /// The first landmark that still exists stays in place; with none, the offset does.
  case landmarks([Landmark], clearOfInsets: Bool)

  /// Notes where the reader is. With `clearOfInsets`, distances count from the visible region instead of the bounds.
  init(in geometry: CollectionGeometry, anchor: ScrollAnchor, clearOfInsets: Bool = false) {
    let isEmpty: Bool = geometry.sections.allSatisfy { $0.itemCount == 0 }
    if anchor == .end, geometry.isScrolled(to: geometry.endOffset) {
      self = .end
    } else if anchor == .automatic || isEmpty, geometry.isScrolled(to: geometry.restingOffset) {
      self = .start
    } else {
      let fromEnd: Bool = anchor.prefersLastItem(isResizing: clearOfInsets)
      self = .landmarks(
        Self.landmarks(in: geometry, fromEnd: fromEnd, clearOfInsets: clearOfInsets), clearOfInsets: clearOfInsets)
    }
  }

  @MainActor
  func following(_ update: CollectionUpdate) -> ReadingPlace {
    guard case .landmarks(let landmarks, let clearOfInsets) = self else { return self }
    return .landmarks(update.survivors(among: landmarks), clearOfInsets: clearOfInsets)
  }

  /// The same, with the last survivor before the screen to fall back on if the update takes all that was on it.
  @MainActor
  func following(_ update: CollectionUpdate, from old: CollectionGeometry) -> ReadingPlace {
    guard case .landmarks(var landmarks, let clearOfInsets) = self else { return self }
    if let first = landmarks.first,
      let before = update.correspondence.lastSurvivor(before: [first.section, first.item ?? 0]),
      let frame = old.frame(ofItem: before.item, inSection: before.section), !clearOfInsets
    {
      let distance: CGFloat = old.start(of: frame) - old.start(of: old.bounds)
      landmarks.append(Landmark(section: before.section, item: before.item, distance: distance))
    }
    return ReadingPlace.landmarks(landmarks, clearOfInsets: clearOfInsets).following(update)
  }

  func restore(in geometry: inout CollectionGeometry, clamping: Bool) {
    switch self {
    case .start: geometry.contentOffset = geometry.restingOffset
    case .end: geometry.contentOffset = geometry.endOffset
    case .item(let indexPath, let position):
      guard
        let target = geometry.offset(scrollingToItem: indexPath.item, inSection: indexPath.section, position: position)
      else { return }
      geometry.contentOffset = target.content
      if let offset = target.orthogonal { geometry.modifySection(indexPath.section) { $0.orthogonalOffset = offset } }
    case .landmarks(let landmarks, let clearOfInsets):
      var offset: CGPoint = geometry.contentOffset
      if let landmark = landmarks.first, let frame = geometry.frame(of: landmark) {
        let edge: CGFloat = geometry.start(of: clearOfInsets ? geometry.visibleRegion : geometry.bounds)
        // An item that a resize has made shorter than the part of it that was scrolled away is shown from its start.
        let isGone: Bool = clearOfInsets && landmark.distance <= -geometry.length(of: frame)
        let distance: CGFloat = isGone ? 0 : landmark.distance
        offset = geometry.offset(advancedBy: geometry.start(of: frame) - edge - distance)
      }
      geometry.contentOffset = clamping ? geometry.clamped(offset) : offset
    }
  }

  /// The best first. Estimated cells have only just come on screen and are about to change, and a header says nothing
  /// about the rows below it, so both come after the other cells.
  private static func landmarks(in geometry: CollectionGeometry, fromEnd: Bool, clearOfInsets: Bool) -> [Landmark] {
    let edge: CGFloat = geometry.start(of: clearOfInsets ? geometry.visibleRegion : geometry.bounds)
    let visibleStart: CGFloat = geometry.start(of: geometry.visibleRegion)
    var (settled, unsettled, sections): ([Landmark], [Landmark], [Landmark]) = ([], [], [])
    for element in geometry.visibleElements {
      guard let section = element.section else { continue }
      if element.category == .cell {
        let start: CGFloat = geometry.start(of: element.frame)
        let landmark: Landmark = .init(section: section, item: element.item, distance: start - edge)
        let isBehindBars: Bool = start + geometry.length(of: element.frame) <= visibleStart
        if element.isEstimated || isBehindBars { unsettled.append(landmark) } else { settled.append(landmark) }
      } else if element.category == .boundary, let frame = geometry.frame(ofSection: section) {
        sections.append(Landmark(section: section, item: nil, distance: geometry.start(of: frame) - edge))
      }
    }
    settled.sort { fromEnd ? $0.distance > $1.distance : $0.distance < $1.distance }
    return settled + unsettled + sections
  }
}

extension CollectionUpdate {
  /// The landmarks that outlast the update, at their new places. Those that move are left out: a reader whose row is
  /// sorted to the top stays with the rows around it.
  package func survivors(among landmarks: [ReadingPlace.Landmark]) -> [ReadingPlace.Landmark] {
    landmarks.compactMap { old in
      guard let item = old.item else {
        guard !moved.contains(section: old.section) else { return nil }
        return correspondence.newSectionOfOld[old.section].map { .init(section: $0, item: nil, distance: old.distance) }
      }
      guard !moved.contains([old.section, item]),
        let new = correspondence.fate(of: [old.section, item])?.indexPath
      else { return nil }
      return .init(section: new.section, item: new.item, distance: old.distance)
    }
  }
}
