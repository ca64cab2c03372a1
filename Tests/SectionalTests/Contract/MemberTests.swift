import Foundation
import Sectional
import Testing

/// The model's members answer alike on every host, also about what a finger has done.
@MainActor
struct MemberTests {
  private let log = Log()

  private func fixed(_ ids: Range<Int>, id: String) -> Rows {
    Rows(id: id, items: rows(ids)).layout(column(.absolute(60)))
  }

  private func shelf(_ ids: Range<Int>) -> Rows {
    Rows(id: "shelf", items: rows(ids)).layout(column(.absolute(80), width: .absolute(120))).interGroupSpacing(10)
      .orthogonalScrollingBehavior(.continuous)
  }

  @Test("A carousel that a finger has moved says so, and taps find its cards", arguments: Host.allCases)
  func draggedCarousel(host: Host) {
    let stage = Stage(host, shelf(0..<10))
    stage.dragCarousel(0, by: 300)
    #expect(stage.model.orthogonalOffset(inSection: 0) == 300)
    #expect(stage.model.visibleIndexPaths.map(\.item) == [2, 3, 4])
    #expect([stage.left(of: 0), stage.left(of: 3)] == [-300, 90])
    #expect(stage.model.tap(at: CGPoint(x: 100, y: 10)) == [0, 3])
  }

  @Test("A carousel's offset follows its id, also off screen, and is clamped to its cards", arguments: Host.allCases)
  func keptCarousel(host: Host) async {
    let below = fixed(100..<140, id: "below")
    let stage = Stage(host, shelf(0..<10), below)
    stage.dragCarousel(0, by: 390)
    stage.model.removeItem(at: [1, 0])
    #expect(stage.frame(of: stage.model.cell(at: [0, 3]))?.minX == 0)
    stage.drag(by: 1_000)
    stage.model.apply([fixed(200..<201, id: "above"), shelf(0..<10), below])
    #expect(stage.model.orthogonalOffset(inSection: 1) == 390)
    stage.drag(by: -stage.model.contentOffset.y)
    await stage.nextTurn()
    #expect(stage.frame(of: stage.model.cell(at: [1, 3]))?.minX == 0)
    stage.model.apply([shelf(0..<4), below])
    #expect(stage.model.orthogonalOffset(inSection: 0) == 190)
  }

  @Test("A carousel of self-sizing cards scrolls to its last", arguments: Host.allCases)
  func selfSizingCarousel(host: Host) {
    final class Card: CollectionCell, SectionCell {
      func setup(with data: Row) -> Self { self }
      static func size(for data: Row, in context: SizingContext) -> CGSize? { CGSize(width: 150, height: 80) }
    }
    let size = LayoutSize(width: .estimated(100), height: .absolute(80))
    let cards = SectionWithoutHeaderFooter<Card>(items: rows(0..<20))
      .layout(.horizontal(layoutSize: size, subitems: [LayoutItem(layoutSize: size)]))
    let stage = Stage(host, cards.orthogonalScrollingBehavior(.continuous))
    stage.show(19)
    #expect(stage.frame(of: stage.model.cell(at: [0, 19])) == CGRect(x: 170, y: 0, width: 150, height: 80))
  }

  @Test("Measuring an item again resizes it without setting it up, and keeps the place", arguments: Host.allCases)
  func measuring(host: Host) {
    final class Growing: CollectionCell, SectionCell {
      static var heights: [String: CGFloat] = [:]
      private(set) var setups = 0

      func setup(with data: Row) -> Self {
        setups += 1
        return self
      }

      static func size(for data: Row, in context: SizingContext) -> CGSize? {
        CGSize(width: 1, height: heights[data.id] ?? 60)
      }
    }
    Growing.heights = [:]
    let stage = Stage(host, SectionWithoutHeaderFooter<Growing>(items: rows(0..<100)).layout(column(.estimated(50))))
    stage.show(50)
    let setups = (stage.model.cell(at: [0, 51]) as? Growing)?.setups
    Growing.heights = ["49": 200, "51": 100]
    for row in [49, 51] { stage.model.measureItem(at: [0, row]) }
    #expect([50, 51, 52].map { stage.top(of: $0) } == [0, 60, 160])
    #expect((stage.model.cell(at: [0, 51]) as? Growing)?.setups == setups)
  }

  @Test("A cell just off screen comes on with the closure of the last update", arguments: Host.allCases)
  func newClosures(host: Host) {
    struct Button: SectionCellData, Identifiable, Equatable {
      let id: Int
      let action: () -> Void

      static func == (left: Button, right: Button) -> Bool { left.id == right.id }
    }
    final class ButtonCell: CollectionCell, SectionCell {
      var action: () -> Void = {}

      func setup(with data: Button) -> Self {
        action = data.action
        return self
      }
    }
    func section(_ name: String) -> any BaseSection {
      SectionWithoutHeaderFooter<ButtonCell>(items: (0..<20).map { Button(id: $0) { [log] in log.add(name) } })
        .layout(column(.absolute(60)))
    }
    let stage = Stage(host, section("old"))
    stage.model.apply([section("new")])
    stage.drag(by: 60)
    for row in [1, 8] { (stage.model.cell(at: [0, row]) as? ButtonCell)?.action() }
    #expect(log.take() == ["new", "new"])
  }

  @Test("After a finger has scrolled, each header and background is that of its section", arguments: Host.allCases)
  func reusedHeaders(host: Host) {
    var layout = LayoutSection(group: column(.absolute(200)))
    layout.decorationItems = [.background(elementKind: "card")]
    let stage = Stage(host)
    stage.model.set(
      sections: (0..<9).map {
        TitledRows(items: rows([$0]), headerData: "\($0)").layout(layout).supplementary(
          Title.self, ofKind: "card", data: "\($0)")
      })
    for _ in 0..<5 { stage.drag(by: 240) }
    for kind in [ElementKind.header, "card"] {
      let views = (0..<9).map { stage.model.supplementaryView(ofKind: kind, inSection: $0) as? Title }
      #expect(views.map { $0?.text } == (0..<9).map { "\($0)" })
      #expect(stage.frame(of: views[5])?.minY == 1_200)
    }
  }

  @Test("Scrolling reuses views, and the statistics say so", arguments: Host.allCases)
  func statistics(host: Host) {
    let stage = Stage(host, TitledRows(items: rows(0..<200), headerData: "Title").layout(column(.absolute(60))))
    for _ in 0..<50 { stage.drag(by: 120) }
    let statistics = stage.model.reuseStatistics
    #expect(statistics.registrations == 2)
    #expect(statistics.supplementariesMade == 1)
    #expect((8...14).contains(statistics.cellsMade))
    #expect((108...110).contains(statistics.cellsMade + statistics.reuses))
  }

  @Test("Badges that UIKit could not scroll with their cards are reported", arguments: Host.allCases)
  func unscrollableBadges(host: Host) {
    let size = LayoutSize(width: .absolute(50), height: .absolute(50))
    var layout = LayoutSection(group: .custom(layoutSize: size, frames: [CGRect(x: 0, y: 0, width: 50, height: 50)]))
    layout.supplementaryItems = [
      SupplementaryItem(layoutSize: size, elementKind: "badge", containerAnchor: LayoutAnchor(edges: .top))
    ]
    let section = Rows(items: rows("A")).layout(layout)
    let stage = Stage(host, section, Rows(items: rows("B")).layout(layout).orthogonalScrollingBehavior(.continuous))
    #expect(stage.model.diagnostics.filter { $0.path == "supplementaryItems" }.map(\.section) == [1])
  }

  @Test("Only a vertical list swipes, and elsewhere that is reported", arguments: Host.allCases)
  func swiping(host: Host) {
    let section = Rows(items: rows("A")).swipeActions { _ in [ItemAction("Delete") {}] }
    let stage = Stage(host, section.layout(LayoutSection(list: LayoutList())), section)
    let model = stage.model
    #expect([0, 1].map { model.swipeActions(at: [$0, 0]).count } == [1, 0])
    #expect(model.diagnostics.filter { $0.code == .ignoredSetting }.map(\.section) == [1])
  }
}
