import SectionalUIKit
import Testing

@testable import UIKit

@MainActor
struct LayoutTests {
  @Test("Every setting of a descriptor reaches UIKit")
  func translation() throws {
    var badge = SupplementaryItem.badge
    (badge.zIndex, badge.itemAnchor) = (7, LayoutAnchor(edges: .bottom, fractionalOffset: CGPoint(x: 0.5, y: 0)))
    let item = LayoutItem(
      layoutSize: .row(.uniformAcrossSiblings(estimate: 30)), supplementaryItems: [badge],
      contentInsets: LayoutInsets(leading: 1), edgeSpacing: LayoutEdgeSpacing(top: .flexible(2)))
    var group = LayoutGroup.horizontal(layoutSize: .row(.estimated(30)), subitem: item, count: 4)
    group.interItemSpacing = .fixed(3)
    var layout = LayoutSection(group: group)
    (layout.contentInsets, layout.contentInsetsReference) = (LayoutInsets(trailing: 4), .none)
    (layout.interGroupSpacing, layout.orthogonalScrollingBehavior) = (5, .groupPaging)
    layout.supplementariesFollowContentInsets = false
    layout.boundarySupplementaryItems = [
      BoundaryItem(
        layoutSize: .row(.absolute(9)), elementKind: .footer, alignment: .bottomTrailing,
        absoluteOffset: CGPoint(x: 6, y: 0), extendsBoundary: false, pinToVisibleBounds: true, zIndex: 8)
    ]
    let stage = Stage([Rows(items: rows(0..<4)).layout(layout)])
    let section = try stage.descriptor(0)
    let (child, footer) = (section.group.subitems[0], section.boundarySupplementaryItems[0])
    #expect(
      (section.contentInsets.trailing, section.interGroupSpacing, section.orthogonalScrollingBehavior) == (
        4, 5, .groupPaging
      ))
    #expect([section.contentInsetsReference, section.supplementaryContentInsetsReference] == [.none, .none])
    #expect(
      (section.group.isHorizontal, section.group.repeatCount, section.group.interItemSpacing?.spacing) == (true, 4, 3))
    #expect(
      (child.layoutSize.widthDimension.dimension, child.layoutSize.heightDimension.kind) == (
        0.25, .uniformAcrossSiblings
      ))
    #expect((child.contentInsets.leading, child.edgeSpacing?.top?.isFlexible) == (1, true))
    let anchored = child.anchoredItems[0]
    #expect(
      (anchored.zIndex, anchored.containerAnchor.edges, anchored.itemAnchor?.isFractionalOffset) == (
        7, [.top, .trailing], true
      ))
    #expect((footer.elementKind, footer.alignment) == (UICollectionView.elementKindSectionFooter, .bottomTrailing))
    #expect((footer.offset.x, footer.extendsBoundary, footer.pinToVisibleBounds, footer.zIndex) == (6, false, true, 8))
    stage.expectNoViolation()
  }

  @Test("A descriptor that UIKit would throw on is repaired, shows every cell and is reported")
  func repair() {
    let stage = Stage([
      Rows(items: rows([0])).layout(.rows(.absolute(.nan))),
      Rows(items: rows([1])).layout(.vertical(layoutSize: .row(.absolute(9)), subitems: [])),
      Rows(items: []).layout(LayoutSection(flow: .init())),
    ])
    stage.model.configuration.interSectionSpacing = .infinity
    #expect(stage.visibleIDs == [0, 1])
    #expect(Set(stage.view.diagnostics.map(\.code)) == [.invalidSize, .emptyGroup, .invalidSpacing])
    stage.expectNoViolation()
  }

  @Test(
    "Flows and waterfalls get the engine's frames",
    arguments: [
      LayoutSection(flow: .init(alignment: .center)), LayoutSection(waterfall: .init(columns: 3, columnSpacing: 10)),
    ])
  func customGroups(layout: LayoutSection) {
    let items = [30, 50, 20, 40, 10].enumerated().map { Row(id: $0, height: $1) }
    let sections = [
      Titled<Caption>(items: items, headerData: "abc").layout(layout).contentInsets(.init(all: 7)),
      Titled<Caption>(items: rows([9])),
    ]
    let stage = Stage(sections, isShown: false)
    stage.window.safeArea.left = 12
    stage.show()
    let headless = CollectionModel(viewport: stage.model.viewport)
    headless.set(sections: sections)
    #expect(headless.frames.count == 6)
    for indexPath in headless.visibleIndexPaths { #expect(stage.cell(indexPath)?.frame == headless.frames[indexPath]) }
    stage.expectNoViolation()
  }

  @Test("A flow's length is not summed from rounded frames")
  func fractionalFlow() {
    final class Tile: CollectionCell, SectionCell {
      func setup(with data: Row) -> Self { self }
      static func size(for data: Row, in context: SizingContext) -> CGSize? { CGSize(width: 111.5, height: 44.25) }
    }
    let flow = LayoutSection(flow: LayoutFlow(lineSpacing: 8, interItemSpacing: 7))
    let section = SectionWithoutHeaderFooter<Tile>(items: rows(0..<4)).layout(flow)
    let stage = Stage([section.contentInsets(LayoutInsets(top: 5, bottom: 5))], isShown: false)
    stage.window.traits = UITraitCollection(displayScale: 2)
    stage.show()
    #expect(stage.model.frames[[0, 3]]?.minY == 57.5 && stage.collection.contentSize.height == 106.5)
  }

  @Test("A cell that states its size gets it on its self-sizing axes alone, and is told")
  func statedSizes() {
    let stage = Stage([
      Rows(items: rows([0], height: 154)), Rows(items: rows([1], height: 154)).layout(.rows(.absolute(120))),
    ])
    #expect(
      [stage.cell([0, 0])?.frame.size, stage.cell([0, 0])?.preparedSize] == [
        CGSize(width: 320, height: 154), CGSize(width: 320, height: 154),
      ])
    #expect(stage.cell([1, 0])?.frame.height == 120)
  }

  @Test("A cell that states no size, or a senseless one, keeps the size that it finds itself")
  func autoLayout() {
    final class Fitting: RowCell {
      override func preferredLayoutAttributesFitting(_ attributes: UICollectionViewLayoutAttributes)
        -> UICollectionViewLayoutAttributes
      {
        attributes.frame.size.height = 99
        return attributes
      }
    }
    let stage = Stage([SectionWithoutHeaderFooter<Fitting>(items: [Row(id: 0, height: .nan), Row(id: 1, height: 10)])])
    #expect([0, 1].map { stage.cell([0, $0])?.frame.height } == [99, 10])
  }

  @Test("A sizing function is told the estimate")
  func estimate() {
    final class Doubling: CollectionCell, SectionCell {
      func setup(with data: Row) -> Self { self }
      static func size(for data: Row, in context: SizingContext) -> CGSize? {
        CGSize(width: 1, height: 2 * context.estimatedSize.height)
      }
    }
    #expect(
      Stage([SectionWithoutHeaderFooter<Doubling>(items: rows([0]))]).collection.cellForItem(at: [0, 0])?.frame.height
        == 88)
  }

  @Test("A change of one item resizes the cells that read a preference")
  func preferences() {
    enum Tallest: LayoutPreferenceKey {
      static let defaultValue: CGFloat = 0
      static func reduce(value: inout CGFloat, nextValue: () -> CGFloat) { value = max(value, nextValue()) }
    }
    final class Matching: CollectionCell, SectionCell {
      func setup(with data: Row) -> Self { self }
      static func preferences(for data: Row, in context: SizingContext) -> LayoutPreferences {
        .init(Tallest.self, data.height)
      }
      static func size(for data: Row, in context: SizingContext) -> CGSize? {
        CGSize(width: 1, height: context.preference(Tallest.self))
      }
    }
    let stage = Stage([SectionWithoutHeaderFooter<Matching>(items: rows(0..<2))])
    stage.model.updateItem(Row(id: 1, height: 90), at: [0, 1])
    stage.expectNoViolation()
    #expect(stage.collection.cellForItem(at: [0, 0])?.frame.height == 90)
  }

  @Test("Badges of one kind on several items of a group each show their own item")
  func badges() {
    let half = LayoutItem(layoutSize: LayoutSize(width: .fractionalWidth(0.5), height: .absolute(50)))
    let stage = Stage([
      Rows(items: rows(0..<3)).layout(.horizontal(layoutSize: .row(.absolute(50)), subitems: [half, half]))
        .badge(Caption.self, item: .badge) { "\($0.id)" }
    ])
    let badges = stage.collection.subviews.compactMap { $0 as? Caption }
    #expect(badges.map(\.text) == ["0", "1", "2"])
    #expect(badges.map(\.frame.origin) == [CGPoint(x: 150, y: 0), CGPoint(x: 310, y: 0), CGPoint(x: 150, y: 50)])
    stage.expectNoViolation()
  }

  @Test("Sections that give one kind of background different types each get their own, also after a change")
  func backgrounds() {
    func types(_ stage: Stage) -> [Bool] {
      stage.collection.subviews.sorted { $0.frame.minY < $1.frame.minY }.flatMap { $0.descendants(Caption.self) }
        .map { $0 is OtherCaption }
    }
    let (first, second) = (Rows(items: rows([0])), Rows(items: rows([1])))
    let stage = Stage([first.background(Caption.self), second.background(OtherCaption.self)])
    #expect(types(stage) == [false, true])
    stage.view.apply([first.background(OtherCaption.self), second.background(Caption.self)])
    #expect(types(stage) == [true, false])
    stage.expectNoViolation()
  }

  @Test("A kind with no view gets a blank one")
  func missingViews() {
    var layout = LayoutSection(list: .init())
    layout.boundarySupplementaryItems = [.header(layoutSize: .row(.absolute(9)))]
    layout.decorationItems = [.background(elementKind: "unknown")]
    let stage = Stage([Rows(items: rows([0])).layout(layout)])
    #expect(stage.collection.subviews.count { $0 is UICollectionReusableView } == 3)
    stage.expectNoViolation()
  }

  @Test("Layout-wide items show their views, which can change their data and their type")
  func layoutWide() {
    let stage = Stage([Titled<Caption>(items: rows([0]), headerData: "s")])
    stage.model.select(at: [0, 0])
    stage.model.configuration.boundarySupplementaryItems = [.header(layoutSize: .row(.estimated(5)))]
    for (view, top) in [
      (AnySupplementary(Caption.self, data: "ab"), 30), (AnySupplementary(Caption.self, data: "abc"), 40),
      (AnySupplementary(OtherCaption.self, data: "a"), 20),
    ] {
      stage.model.layoutWideViews = [.header: [view]]
      #expect(stage.top([0, 0]) == CGFloat(top))
    }
    #expect(stage.collection.subviews.contains { $0 is OtherCaption })
    #expect(stage.header(0)?.text == "s")
    #expect(stage.cell([0, 0])?.isSelected == true)
    stage.expectNoViolation()
  }

  @Test("A section that serves its views itself is shown, with its background")
  func customSection() {
    struct Custom: BaseSection {
      let numberOfElements = 1

      func register(in host: any SectionHost) { host.register(OtherCaption.self, ofKind: "back") }
      func cell(at indexPath: IndexPath, in host: any SectionHost) -> CollectionCell {
        host.dequeue(RowCell.self, at: indexPath).setup(with: Row(id: 7))
      }
      func layout(in environment: LayoutEnvironment) -> LayoutSection {
        var layout = LayoutSection(list: .init())
        layout.decorationItems = [.background(elementKind: "back")]
        return layout
      }
    }
    let stage = Stage([Custom()])
    stage.view.apply([Custom(), Custom()])
    #expect(stage.visibleIDs == [7, 7])
    #expect(stage.collection.descendants(OtherCaption.self).count == 2)
    stage.expectNoViolation()
  }

  @Test("Insets are physical in UIKit and directional in the model")
  func rightToLeft() {
    let stage = Stage(isShown: false)
    (stage.window.direction, stage.window.safeArea.right) = (.rightToLeft, 5)
    stage.show()
    stage.view.set(contentInset: LayoutInsets(leading: 8))
    #expect(stage.collection.contentInset.right == 8)
    #expect((stage.model.viewport.safeArea.leading, stage.model.viewport.layoutDirection) == (5, .rightToLeft))
  }
}
