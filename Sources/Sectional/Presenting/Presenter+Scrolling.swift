import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

extension Presenter {
  /// Sets the offset, which may lie past the ends. A part of it that is not finite is at rest.
  func scroll(to offset: CGPoint) {
    let rest = surface.window.restingOffset
    let finite = CGPoint(x: offset.x.isFinite ? offset.x : rest.x, y: offset.y.isFinite ? offset.y : rest.y)
    scrollAsReader(carousel: nil) { _ in surface.scroll(to: finite, animated: false) }
  }

  func scroll(by distance: CGFloat) {
    scrollAsReader(carousel: nil) {
      $0.scroll(to: $0.clamped($0.position + (distance.isNaN ? 0 : distance)), animated: false)
    }
  }

  func scrollCarousel(_ section: Int, to offset: CGFloat, snapping: Bool) {
    scrollAsReader(carousel: section) { track in
      let position = snapping || offset.isNaN ? track.restingPosition(near: offset) : track.clamped(offset)
      track.scroll(to: position, animated: false)
    }
  }

  func scroll(to place: ReadingPlace, animated: Bool) { scrolling { placeKeeper.go(to: place, animated: animated) } }

  /// Scrolls by the shortest way that shows the field that has the keyboard.
  func revealFocusedField() {
    guard let (id, key) = selection.focus, let section = id.section, let element = surface.element(id),
      let field = layout.solveParts(of: element)?.solved.parts.first(where: { $0.key == key }),
      let track = placeKeeper.track(nil)
    else { return }
    let region = track.region(clearOfItemsPinnedIn: section)
    let whole = track.span(of: element.frame)
    let fits = whole.end - whole.start <= region.end - region.start
    let wanted = fits ? whole : track.span(of: field.frame.offsetBy(dx: element.frame.minX, dy: element.frame.minY))
    let distance = min(wanted.start - region.start, max(0, wanted.end - region.end))
    if distance != 0, !element.isPinned { scroll(by: distance) }
  }

  /// Moves a track, and measures what that brings on screen without moving what was there already.
  private func scrollAsReader(carousel: Int?, _ move: (ScrollTrack) -> Void) {
    guard let track = placeKeeper.track(carousel) else { return }
    scrolling {
      placeKeeper.readerDidTakeOver(carousel: carousel)
      let before = content.measuresLazily ? surface.visibleElements : nil
      move(track)
      if let before { placeKeeper.note(afterScrolling: carousel, from: before) }
    }
  }
}
