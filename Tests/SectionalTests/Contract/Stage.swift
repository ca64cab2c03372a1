import Foundation
import Sectional

#if canImport(UIKit)
  import SectionalUIKit
  @testable import UIKit
#endif

/// What shows a model. The contract suite runs on the headless ones here, and on a collection view in `Tests/Hosts`.
enum Host: CaseIterable {
  #if canImport(UIKit)
    case collectionView
  #else
    case eager, lazy
  #endif
}

/// A model on a screen of 320 by 480 points.
@MainActor
final class Stage {
  let model: CollectionModel

  #if canImport(UIKit)
    private let window = UIWindow(frame: CGRect(x: 0, y: 0, width: 320, height: 480))
    private let view = SectionView()

    init(_ host: Host, direction: ReadingDirection = .leftToRight) {
      model = view.model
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
