import SectionalUIKit
import Testing

@testable import UIKit

/// A section view in a window of 320 by 480.
@MainActor
struct Stage {
  let window = UIWindow(frame: CGRect(x: 0, y: 0, width: 320, height: 480))
  let view: SectionView

  /// Shows a view controller whose view is a section view, on a screen of 390 by 844.
  init(_ controller: UIViewController, behavior: Behavior) throws {
    window.windowBehavior = behavior
    window.frame.size = CGSize(width: 390, height: 844)
    window.rootViewController = controller
    view = try #require(controller.view as? SectionView)
    window.layoutIfNeeded()
  }

  init(_ sections: [any BaseSection] = [], behavior: Behavior = .lenient, isShown: Bool = true) {
    view = SectionView()
    window.windowBehavior = behavior
    view.set(sections: sections)
    if isShown { show() }
  }

  var model: CollectionModel { view.model }
  var collection: UICollectionView { view.collectionView }
  var offset: CGFloat { collection.contentOffset.y }
  var visibleIDs: [Int?] { collection.indexPathsForVisibleItems.sorted().map { cell($0)?.row?.id } }

  func show() {
    (view.frame, view.autoresizingMask) = (window.bounds, [.flexibleWidth, .flexibleHeight])
    window.addSubview(view)
    window.layoutIfNeeded()
  }

  func cell(_ indexPath: IndexPath) -> RowCell? { collection.cellForItem(at: indexPath) as? RowCell }

  func header(_ section: Int) -> Caption? {
    collection.supplementaryView(forElementKind: UICollectionView.elementKindSectionHeader, at: [section, 0])
      as? Caption
  }

  /// The distance of a visible cell from the top of the view.
  func top(_ indexPath: IndexPath) -> CGFloat? { cell(indexPath).map { $0.frame.minY - offset } }

  /// What the layout was given for a section.
  func descriptor(_ section: Int) throws -> NSCollectionLayoutSection {
    try #require(collection.sections[section].descriptor)
  }

  /// Lets the work that waits for the main actor run, and then lays out.
  func nextTurn() async {
    for _ in 0..<2 { await Task { @MainActor in }.value }
    window.layoutIfNeeded()
  }

  /// Waits for what takes time, for at most some seconds.
  func wait(until isDone: () -> Bool) async {
    for _ in 0..<500 where !isDone() { try? await Task.sleep(for: .milliseconds(10)) }
  }

  /// The views of a type in an item's cell.
  func views<View: UIView>(_ type: View.Type, at indexPath: IndexPath = [0, 0]) -> [View] {
    window.layoutIfNeeded()
    return collection.cellForItem(at: indexPath)?.descendants(type) ?? []
  }

  /// Where a view lies, in content coordinates.
  func frame(of shown: UIView) -> CGRect { shown.convert(shown.bounds, to: collection) }

  /// Puts a finger on the middle of a part.
  func press(_ id: String, at indexPath: IndexPath = [0, 0], in kind: ElementKind = .cell) throws -> Finger {
    window.layoutIfNeeded()
    let frame = try #require(model.frame(ofPart: id, at: indexPath, in: kind))
    return Finger(at: CGPoint(x: frame.midX, y: frame.midY), in: collection)
  }

  func expectNoViolation(sourceLocation: SourceLocation = #_sourceLocation) {
    window.layoutIfNeeded()
    #expect(collection.violations == [], sourceLocation: sourceLocation)
  }
}

extension UIView {
  func descendants<View: UIView>(_ type: View.Type) -> [View] {
    subviews.flatMap { [$0 as? View].compactMap { $0 } + $0.descendants(type) }
  }
}
