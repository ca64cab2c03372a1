import Foundation
import Sectional
import Testing

/// What the reader was looking at stays where it was, by identity.
@MainActor
struct PlaceRuleTests {
  private func fixed(_ items: [Row], id: AnyHashable? = nil) -> Rows {
    Rows(id: id, items: items).layout(column(.absolute(60)))
  }

  private func shelf(_ ids: Range<Int>, id: String = "shelf", _ behavior: OrthogonalScrollingBehavior) -> Rows {
    Rows(id: id, items: rows(ids)).layout(column(.absolute(80), width: .fractionalWidth(0.5)))
      .orthogonalScrollingBehavior(behavior)
  }

  @Test("It holds when a section changes its id, and when rows regroup", arguments: Host.allCases)
  func regrouping(host: Host) {
    let stage = Stage(host, fixed(rows(0..<70), id: "today"), fixed(rows(70..<100), id: "earlier"))
    stage.show(40, at: -10)
    stage.model.apply([fixed(rows(-6..<0), id: "today"), fixed(rows(0..<100), id: "earlier")])
    #expect(stage.top(of: 40) == -10)
    stage.model.apply([fixed(rows(-20..<100), id: "all")])
    #expect(stage.top(of: 40) == -10)
  }

  @Test("It holds, with the selection, when another kind of section appears above", arguments: Host.allCases, 0..<3)
  func banner(host: Host, kind: Int) {
    struct Banner: SectionCellData {}
    final class BannerCell: CollectionCell, SectionCell { func setup(with data: Banner) -> Self { self } }
    let banners: [any BaseSection] = [
      SectionWithoutHeaderFooter<BannerCell>(items: [Banner()]), Rows(count: 1) { _ in Row("lazy") },
      MixedSectionWithoutHeaderFooter(items: [AnyItem(BannerCell.self, Banner())]),
    ]
    let stage = Stage(host, fixed(rows(0..<100)))
    stage.show(40, at: -10)
    stage.model.select(at: [0, 42])
    stage.model.apply([banners[kind], fixed(rows(0..<100))])
    #expect(stage.top(of: 40) == -10)
    #expect(stage.model.selectedIndexPaths == [[1, 42]])
  }

  @Test("A reader goes along with a section that moves", arguments: Host.allCases)
  func movingSection(host: Host) {
    let stage = Stage(host, fixed(rows(0..<40), id: "a"), fixed(rows(40..<200), id: "b"))
    stage.show(20)
    stage.model.apply([fixed(rows(40..<200), id: "b"), fixed(rows(0..<40), id: "a")])
    #expect(stage.top(of: 20) == 0)
  }

  @Test("When all on screen goes, no unread row is skipped", arguments: Host.allCases, [0, 10])
  func unreadRows(host: Host, firstRemoved: Int) {
    let stage = Stage(host, fixed(rows(0..<200)))
    stage.show(50, at: -10)
    stage.model.apply([fixed(rows(0..<firstRemoved) + rows(80..<200))])
    #expect(stage.top(of: 80) == 0)
  }

  @Test("A loader at the edge does not hold the place, whatever its type", arguments: Host.allCases, [false, true])
  func loader(host: Host, hasItsOwnType: Bool) {
    func history(from first: Int) -> any BaseSection {
      let spinner = hasItsOwnType ? AnyItem(OtherRowCell.self, Row("more")) : AnyItem(RowCell.self, Row("more"))
      return MixedSectionWithoutHeaderFooter(items: [spinner] + rows(first..<200).map { AnyItem(RowCell.self, $0) })
        .layout(column(.absolute(60)))
    }
    let stage = Stage(host, history(from: 100))
    stage.model.scroll(by: 20)
    stage.model.apply([history(from: hasItsOwnType ? 99 : 80)])
    #expect(stage.top(of: 100) == 40)
  }

  @Test("An ordinary first row holds it when one is inserted below", arguments: Host.allCases)
  func firstRow(host: Host) {
    let stage = Stage(host, fixed(rows(0..<50)))
    stage.model.scroll(by: 20)
    stage.model.insertItem(Row("new"), at: [0, 1])
    #expect(stage.top(of: 0) == -20)
  }

  @Test("The top row lands under the finger that drags it", arguments: Host.allCases, [1, 3])
  func dragging(host: Host, distance: Int) {
    let stage = Stage(host, fixed(rows(0..<100)).onMove { _ in })
    stage.show(50, at: -10)
    stage.model.dragItem(at: [0, 50], to: [0, 50 + distance])
    #expect(stage.top(of: 50) == CGFloat(60 * distance - 10))
  }

  @Test("Turning the device and back leads back, also from the end", arguments: Host.allCases, [2_610, 100_000])
  func turning(host: Host, distance: CGFloat) {
    let stage = Stage(host, Rows(items: rows(0..<300)).layout { columns($0.viewport.width > 400 ? 7 : 3) })
    stage.model.scroll(by: distance)
    let before = stage.model.contentOffset
    for _ in 0..<3 {
      stage.resize(width: 480, height: 320)
      stage.resize(width: 320, height: 480)
      #expect(stage.model.contentOffset == before)
    }
  }

  @Test("A keyboard lifts a chat, however it is made room for", arguments: Host.allCases, 0..<3)
  func keyboard(host: Host, way: Int) {
    let stage = Stage(host, fixed(rows(0..<40)), anchor: .end)
    stage.model.contentOffset.y = 900
    let offsets = [300, 0].map { (height: CGFloat) in
      switch way {
      case 0: stage.model.keyboardHeight = height
      case 1: stage.model.set(contentInset: LayoutInsets(bottom: height))
      default: stage.resize(width: 320, height: 480 - height)
      }
      return stage.model.contentOffset.y
    }
    #expect(offsets == [1_200, 900])
  }

  @Test("A chat past its end, or less than a pixel short of it, follows", arguments: Host.allCases, [-0.1, 0.1, 30])
  func overscrolledChat(host: Host, excess: CGFloat) throws {
    let stage = Stage(host, fixed(rows(0..<40)), anchor: .end)
    stage.model.contentOffset.y += excess
    stage.model.appendItems(rows([40]), toSection: 0)
    #expect(stage.top(of: 40) == 420 - excess.rounded())
  }

  @Test("An update does not cut short a pull", arguments: Host.allCases, [ScrollAnchor.automatic, .visibleItem])
  func pulling(host: Host, anchor: ScrollAnchor) {
    let stage = Stage(host, fixed(rows(0..<20)), anchor: anchor)
    stage.model.contentOffset.y = -70
    stage.model.appendItems(rows([20]), toSection: 0)
    #expect(stage.top(of: 0) == 70)
  }

  @Test(
    "A carousel keeps its card through inserts, a new id and a turn", arguments: Host.allCases,
    [OrthogonalScrollingBehavior.continuous, .groupPaging, .groupPagingCentered])
  func carousel(host: Host, behavior: OrthogonalScrollingBehavior) {
    let isCentered = behavior == .groupPagingCentered
    let stage = Stage(host, shelf(0..<30, behavior))
    stage.model.setOrthogonalOffset(isCentered ? 1_520 : 1_600, inSection: 0)
    stage.model.apply([fixed(rows("A"), id: "above"), shelf(-3..<30, id: "renamed", behavior)])
    #expect(stage.left(of: 10) == (isCentered ? 80 : 0))
    stage.resize(width: 800, height: 320)
    #expect(stage.left(of: 10) == (isCentered ? 200 : 0))
  }
}
