import SectionalUIKit
import Testing

@testable import UIKit

/// The host holds up whichever way UIKit goes where Apple is silent.
@MainActor
struct SilenceTests {
  /// Auto Layout makes it as tall as a line of the font that it was last told of.
  private final class LabelCell: CollectionCell, SectionCell {
    private let label = UILabel()

    func setup(with data: Row) -> Self {
      guard label.superview == nil else { return self }
      contentView.addSubview(label)
      NSLayoutConstraint.activate([
        label.topAnchor.constraint(equalTo: contentView.topAnchor, constant: 10),
        label.bottomAnchor.constraint(equalTo: contentView.bottomAnchor, constant: -10),
      ])
      return self
    }

    func prepareLayout(in context: SizingContext) {
      label.font = .systemFont(ofSize: 17 * context.textScale, weight: .regular)
    }

    static func size(for data: Row, in context: SizingContext) -> CGSize? {
      data.height > 0 ? CGSize(width: 1, height: data.height) : nil
    }
  }

  @Test("A stated size beats a label, and leaves with the item that stated it", arguments: Behavior.all)
  func statedSizes(behavior: Behavior) throws {
    let stage = Stage(
      [SectionWithoutHeaderFooter<LabelCell>(items: [Row(id: 0, height: 0), Row(id: 1, height: 90)])],
      behavior: behavior)
    let natural = try #require(stage.model.frames[[0, 0]]?.height)
    #expect(stage.model.frames[[0, 1]]?.height == 90)
    stage.model.updateItem(Row(id: 1, height: 0), at: [0, 1])
    #expect(stage.model.frames[[0, 1]]?.height == natural)
  }

  @Test("A header takes its new size", arguments: Behavior.all)
  func headers(behavior: Behavior) {
    let stage = Stage([Titled<Caption>(items: rows([0]), headerData: "a")], behavior: behavior)
    stage.view.apply([Titled<Caption>(items: rows([0]), headerData: "abc")])
    #expect(stage.top([0, 0]) == 30)
  }

  @Test("Dynamic Type resizes the cells that Auto Layout sizes", arguments: Behavior.all)
  func dynamicType(behavior: Behavior) async throws {
    let collection = UICollectionView(frame: .zero, collectionViewLayout: UICollectionViewLayout())
    collection.selfSizingInvalidation = .disabled
    #expect(CollectionViewDriver(collectionView: collection).collectionView.selfSizingInvalidation == .enabled)
    let stage = Stage([SectionWithoutHeaderFooter<LabelCell>(items: rows([0], height: 0))], behavior: behavior)
    let before = try #require(stage.model.frames[[0, 0]]?.height)
    stage.window.traits = UITraitCollection(displayScale: 3, textScale: 2)
    await stage.nextTurn()
    #expect(try #require(stage.model.frames[[0, 0]]?.height) > before + 15)
    #expect(stage.view.diagnostics == [])
  }

  @Test("While cells make way for a drag, each keeps its own size and frame", arguments: Behavior.all)
  func dragging(behavior: Behavior) throws {
    let items = [30, 50, 70].enumerated().map { Row(id: $0, height: $1) }
    let stage = Stage([Rows(items: items).onMove { _ in }], behavior: behavior)
    let drag = try #require(Drag(from: [0, 0], in: stage.collection))
    drag.hover(at: [0, 2])
    for row in 0..<3 { stage.cell([0, row])?.invalidateIntrinsicContentSize() }
    stage.window.layoutIfNeeded()
    #expect((0..<3).map { stage.cell([0, $0])?.frame.height } == [30, 50, 70])
    #expect(Array(stage.model.frames.values) == (0..<3).map { stage.cell([0, $0])?.frame })
    drag.release(at: [0, 2])
    #expect(stage.visibleIDs == [1, 2, 0])
    stage.expectNoViolation()
  }

  @Test("An empty index path names nothing, wherever it arrives")
  func emptyIndexPaths() throws {
    let stage = Stage(
      [Rows(items: rows(0..<3)).layout(LayoutSection(list: .init())).onPrefetch { _ in }], behavior: .harsh)
    let view = stage.collection
    let delegate = try #require(view.delegate)
    #expect(!delegate.collectionView(view, shouldSelectItemAt: []))
    delegate.collectionView(view, didSelectItemAt: [])
    delegate.collectionView(view, willDisplay: UICollectionViewCell(), forItemAt: [])
    delegate.collectionView(view, willDisplaySupplementaryView: Caption(), forElementKind: "badge", at: [])
    #expect(delegate.collectionView(view, contextMenuConfigurationForItemsAt: [[]], point: .zero) == nil)
    #expect(try stage.descriptor(0).list?.trailingSwipeActionsConfigurationProvider?([]) == nil)
    #expect(Drag(from: [], in: view) == nil)
    #expect(stage.model.selectedIndexPaths == [])
  }

  @Test("A carousel's scroll view animates to a card")
  func animatedCarousel() {
    let stage = Stage(
      [Rows(items: rows(0..<9)).layout(.rows(.absolute(60))).orthogonalScrollingBehavior(.paging)], behavior: .harsh)
    stage.view.scrollToItem(at: [0, 5])
    #expect(stage.visibleIDs == [0])
    stage.collection.finishAnimations()
    stage.expectNoViolation()
    #expect(stage.visibleIDs == [5])
  }

  @Test("An item off screen is measured where the layout heeds that", arguments: Behavior.all)
  func measuringOffScreen(behavior: Behavior) {
    let stage = Stage([Rows(items: rows(0..<100, height: 80))], behavior: behavior)
    stage.model.measureItem(at: [0, 50])
    #expect(stage.model.frames[[0, 50]]?.height == (behavior.heedsChangedPreferredAttributes ? 80 : 44))
  }

  @Test("A grouped list lies on a rounded card, and its last row has no separator")
  func listCard() throws {
    var list = LayoutList()
    list.appearance = .insetGrouped
    let stage = Stage([Rows(items: rows(0..<2)).layout(LayoutSection(list: list))])
    let card = try #require(stage.collection.subviews.first { $0.backgroundColor == .secondarySystemGroupedBackground })
    #expect(card.frame == CGRect(x: 16, y: 35, width: 288, height: 120))
    #expect(card.layer.cornerRadius == 26)
    let shown = try #require(stage.descriptor(0).list)
    let separators = [0, 1].map { shown.itemSeparatorHandler?([0, $0], shown.separatorConfiguration) }
    #expect(separators.map { $0?.bottomSeparatorVisibility } == [.automatic, .hidden])
  }

  @Test("A list that scrolls sideways has its separators drawn")
  func sidewaysSeparators() {
    let stage = Stage([Rows(items: rows(0..<2)).layout(LayoutSection(list: .init()))])
    stage.model.configuration.scrollDirection = .horizontal
    let lines = stage.collection.subviews.filter { $0.backgroundColor == .separator }
    #expect(lines.map { $0.frame.maxX.rounded() }.sorted() == [100, 200])
  }
}
