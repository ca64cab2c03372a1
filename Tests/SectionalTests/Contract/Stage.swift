import Foundation
import Sectional
import Testing

#if canImport(UIKit)
  import SectionalUIKit
  @testable import UIKit
#endif

/// What shows a model. The contract suite runs on the headless ones here, and on a collection view in `Tests/Hosts`.
enum Host: CaseIterable {
  #if canImport(UIKit)
    /// The stand-in's named behaviours.
    case lenient, mixed, harsh

    /// The stand-in solves a whole section for each step, so it gets fewer.
    static let randomRounds = 4

    var behavior: Behavior { self == .lenient ? .lenient : self == .mixed ? .mixed : .harsh }
  #else
    case eager, lazy

    static let randomRounds = 15
  #endif
}

/// A model on a screen of 320 by 480 points.
@MainActor
final class Stage {
  let model: CollectionModel

  #if canImport(UIKit)
    let window = UIWindow(frame: CGRect(x: 0, y: 0, width: 320, height: 480))
    let view = SectionView()

    init(_ host: Host, direction: ReadingDirection = .leftToRight) {
      model = view.model
      window.windowBehavior = host.behavior
      window.direction = direction == .leftToRight ? .leftToRight : .rightToLeft
      view.frame = window.bounds
      view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
      window.addSubview(view)
      window.layoutIfNeeded()
    }

    func resize(width: CGFloat, height: CGFloat) {
      window.frame.size = CGSize(width: width, height: height)
      window.layoutIfNeeded()
    }

    /// Lets animations end.
    func rest() {
      view.collectionView.finishAnimations()
      window.layoutIfNeeded()
      #expect(view.collectionView.violations == [])
    }

    /// Without a scroll view to reach, a carousel can only be scrolled to a card.
    var scrollsCarouselsFreely: Bool { window.windowBehavior.carouselHasScrollView }

    /// Where the reader sees a view, in content coordinates; `nil` if it is not on screen.
    func frame(of shown: CollectionReusableView?) -> CGRect? {
      shown.flatMap { $0.window == nil ? nil : $0.convert($0.bounds, to: view.collectionView) }
    }

    /// Scrolls as the reader does, which a collection view only reports.
    func drag(by distance: CGFloat) { view.collectionView.scroll(by: distance) }

    func dragCarousel(_ section: Int, by distance: CGFloat) {
      view.collectionView.scrollCarousel(inSection: section, by: distance)
    }

    /// Lets what waits for the main actor run.
    func nextTurn() async {
      for _ in 0..<2 { await Task { @MainActor in }.value }
      rest()
    }

    /// A collection view chooses when to prefetch.
    func prefetch(_ indexPaths: [IndexPath]) {
      view.collectionView.prefetchDataSource?.collectionView(view.collectionView, prefetchItemsAt: indexPaths)
    }
  #else
    init(_ host: Host, direction: ReadingDirection = .leftToRight) {
      model = CollectionModel(
        viewport: Viewport(width: 320, height: 480, layoutDirection: direction),
        sizingMode: host == .eager ? .eager : .lazy)
    }

    func resize(width: CGFloat, height: CGFloat) { model.viewport.size = CGSize(width: width, height: height) }

    /// Lets animations end.
    func rest() {}

    let scrollsCarouselsFreely = true

    func frame(of shown: CollectionReusableView?) -> CGRect? { shown?.frame }
    func drag(by distance: CGFloat) { model.scroll(by: distance) }

    func dragCarousel(_ section: Int, by distance: CGFloat) {
      model.setOrthogonalOffset(
        model.orthogonalOffset(inSection: section) + distance, inSection: section, snapping: false)
    }

    func nextTurn() async {}

    /// A headless screen looks ahead by itself.
    func prefetch(_ indexPaths: [IndexPath]) {}
  #endif

  convenience init(_ host: Host, _ sections: any BaseSection..., anchor: ScrollAnchor = .automatic) {
    self.init(host)
    model.scrollAnchor = anchor
    model.set(sections: sections)
  }

  /// Scrolls so that an item starts `distance` below the top.
  func show(_ id: some CustomStringConvertible, at distance: CGFloat = 0) {
    if let indexPath = model.indexPath(forItemWithID: id.description) { model.scrollToItem(at: indexPath) }
    rest()
    model.scroll(by: -distance)
  }

  func top(of id: some CustomStringConvertible) -> CGFloat? { model.distanceFromTop(of: id) }

  func left(of id: some CustomStringConvertible) -> CGFloat? {
    model.indexPath(forItemWithID: id.description).flatMap { model.frames[$0] }?.minX
  }
}
