#if canImport(UIKit)
  import Sectional
  import UIKit

  /// Remembers how far each carousel is scrolled, since Apple does not say whether UIKit keeps that through an update.
  @MainActor
  final class CarouselOffsets {
    private let layout: HostLayout
    /// Where each was last seen or told to be. The others are at rest.
    private var offsets: [Int: CGFloat] = [:]
    /// The carousels on screen that have been sent to their offsets, so that where they are is where they should be.
    private var confirmed: Set<Int> = []

    init(layout: HostLayout) { self.layout = layout }

    subscript(section: Int) -> Carousel? { Carousel(section: section, in: layout) }

    func offset(ofSection section: Int) -> CGFloat {
      guard let carousel = self[section] else { return 0 }
      if confirmed.contains(section), let shown = carousel.shownOffset { offsets[section] = shown }
      return offsets[section] ?? carousel.restingOffset
    }

    /// From the layout attributes of a section's cells to where the reader sees them.
    func shift(ofSection section: Int) -> CGPoint { self[section]?.shift(at: offset(ofSection: section)) ?? .zero }

    /// Notes the offsets while there are still cells to read them from.
    func remember() {
      for section in confirmed {
        if let shown = self[section]?.shownOffset { offsets[section] = shown } else { confirmed.remove(section) }
      }
    }

    /// Gets ready for a change through which UIKit may lose the offsets.
    ///
    /// - Parameter correspondence: What becomes of the sections; `nil` if they stay where they are.
    func prepareForChange(_ correspondence: Correspondence? = nil) {
      remember()
      confirmed = []
      guard let correspondence else { return }
      offsets = offsets.reduce(into: [:]) { carried, old in
        if let section = correspondence.newSection(ofOld: old.key) { carried[section] = old.value }
      }
    }

    /// Returns whether it has begun an animation. Otherwise it takes effect with ``show()``.
    func scroll(_ section: Int, to offset: CGFloat, animated: Bool) -> Bool {
      guard let carousel = self[section], abs(offset - self.offset(ofSection: section)) > 1e-6 else { return false }
      if animated, confirmed.contains(section), carousel.hasFixedLengths {
        carousel.scroll(to: offset, animated: true)
        return true
      }
      offsets[section] = offset
      confirmed.remove(section)
      return false
    }

    /// Returns whether a section that comes on screen needs no scrolling.
    func confirm(_ section: Int) -> Bool {
      guard let carousel = self[section], !confirmed.contains(section) else { return true }
      guard let shown = carousel.shownOffset, abs(shown - offset(ofSection: section)) < 0.5 else { return false }
      confirmed.insert(section)
      return true
    }

    /// Brings the carousels on screen to their offsets, and returns whether any has moved.
    func show() -> Bool {
      guard let collectionView = layout.collectionView else { return false }
      var hasMoved = false
      for section in Set(collectionView.indexPathsForVisibleItems.compactMap(\.first))
      where !confirmed.contains(section) {
        guard let carousel = self[section], let before = carousel.shownOffset else { continue }
        carousel.scroll(to: offset(ofSection: section), animated: false)
        collectionView.layoutIfNeeded()
        hasMoved = hasMoved || carousel.shownOffset != before
        confirmed.insert(section)
      }
      return hasMoved
    }
  }
#endif
