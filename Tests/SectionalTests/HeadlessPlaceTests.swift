import Foundation
import Sectional
import Testing

@MainActor
struct HeadlessPlaceTests {
  @Test(
    "At the very start the anchor decides whether an insert at the top is seen",
    arguments: [(ScrollAnchor.automatic, 0), (.visibleItem, 60), (.end, 60)])
  func atTheStart(anchor: ScrollAnchor, offset: CGFloat) {
    let model = makeModel(Rows(items: rows(0..<20)))
    model.scrollAnchor = anchor
    model.insertItem(Row("new"), at: [0, 0])
    #expect(model.contentOffset.y == offset)
  }

  @Test("The place stays with the rows around one that is deleted or moves away", arguments: [false, true])
  func anchorLeaves(moves: Bool) {
    let model = makeModel(Rows(items: rows(0..<100)))
    model.contentOffset.y = 3_010
    model.apply([Rows(items: (moves ? rows([50]) : []) + rows(0..<50) + rows(51..<100))])
    #expect(model.distanceFromTop(of: 51) == 50)
  }

  @Test("A chat that loads older messages under a header and a spinner keeps its messages in place")
  func olderMessages() {
    func sections(from first: Int) -> [any BaseSection] {
      [Rows(items: rows(["spinner"])), TitledRows(items: rows(first..<100))]
    }
    let model = makeModel()
    model.set(sections: sections(from: 50))
    model.scrollAnchor = .end
    model.apply(sections(from: 0))
    #expect(model.distanceFromTop(of: 50) == 90)
  }

  @Test("When all that is on screen is replaced, the item before it keeps its place")
  func replacedScreen() {
    let model = makeModel(Rows(items: rows(0..<100)))
    model.contentOffset.y = 3_010
    model.apply([Rows(items: rows(200..<300) + rows(0..<50) + rows(100..<150))])
    #expect(model.distanceFromTop(of: 49) == -70)
  }

  @Test("The place outlasts a viewport with no size")
  func emptyViewport() {
    let model = makeModel(Rows(items: rows(0..<100)).layout(column(.fractionalWidth(0.25))))
    model.scrollToItem(at: [0, 50])
    model.viewport.size = .zero
    model.insertItem(Row("new"), at: [0, 0])
    model.viewport.size = CGSize(width: 400, height: 480)
    #expect(model.distanceFromTop(of: 50) == 0)
  }

  @Test("Scrolling up past a header into an estimated row moves the screen by just the distance scrolled")
  func scrollingUpPastHeaders() {
    let model = makeModel(sizing: .lazy)
    model.set(sections: (0..<100).map { TitledRows(items: rows([$0], height: 200)) })
    model.scrollToItem(at: [50, 0])
    model.scroll(by: -130)
    #expect(model.distanceFromTop(of: 50) == 130)
  }

  @Test("Rotation keeps the first visible item where it was")
  func rotation() {
    let model = makeModel(Rows(items: rows(0..<200)).layout { columns($0.viewport.width > 400 ? 4 : 2) })
    model.contentOffset.y = 2_020
    model.viewport.size = CGSize(width: 480, height: 320)
    #expect(model.distanceFromTop(of: 40) == -20)
  }

  @Test(
    "A chat opens at its end and stays there, unless the reader has scrolled up", arguments: [SizingMode.eager, .lazy])
  func chat(sizing: SizingMode) {
    let model = makeModel(sizing: sizing)
    model.scrollAnchor = .end
    model.set(sections: [Rows(items: rows(0..<100))])
    #expect(model.distanceFromTop(of: 99) == 420)
    model.appendItems(rows([100], height: 90), toSection: 0)
    model.set(contentInset: LayoutInsets(bottom: 200))
    #expect(model.distanceFromTop(of: 100) == 190)
    model.scroll(by: -100)
    model.appendItems(rows([101]), toSection: 0)
    #expect(model.distanceFromTop(of: 100) == 290)
  }

  @Test("Scrolling up through estimates moves what is on screen by just the distance scrolled")
  func scrollingUp() throws {
    let model = makeModel(Rows(items: rows(0..<500, height: 130)), sizing: .lazy)
    model.scrollToEnd()
    for _ in 0..<20 {
      let first = try #require(model.visibleIndexPaths.first).item
      let before = try #require(model.distanceFromTop(of: first))
      model.scroll(by: -170)
      #expect(model.distanceFromTop(of: first) == before + 170)
    }
  }

  @Test("The place holds when scrolling sideways, in both directions", arguments: ReadingDirection.allCases)
  func horizontal(direction: ReadingDirection) throws {
    let model = makeModel(Rows(items: rows(0..<50)).layout(column(.fractionalHeight(1), width: .absolute(100))))
    model.configuration.scrollDirection = .horizontal
    model.viewport.layoutDirection = direction
    model.scroll(by: 1_030)
    #expect(model.visibleIndexPaths.first == [0, 10])
    let before = try #require(model.frames[[0, 10]]).minX - model.contentOffset.x
    model.insertItem(Row("new"), at: [0, 0])
    model.appendItems(rows("XY"), toSection: 0)
    #expect(try #require(model.frames[[0, 11]]).minX - model.contentOffset.x == before)
  }

  @Test("A paging carousel snaps to a page, and keeps that page through a rotation")
  func paging() {
    let model = makeModel(Rows(items: rows(0..<6)).layout(columns(1)).orthogonalScrollingBehavior(.groupPaging))
    model.setOrthogonalOffset(700, inSection: 0, snapping: false)
    #expect(model.orthogonalOffset(inSection: 0) == 700)
    model.setOrthogonalOffset(700, inSection: 0)
    #expect(model.orthogonalOffset(inSection: 0) == 640)
    model.viewport.width = 800
    #expect(model.visibleIndexPaths == [[0, 2]])
  }

  @Test("Senseless offsets leave the model finite", arguments: [CGFloat.nan, .infinity, -.infinity, 1e308])
  func senselessOffsets(value: CGFloat) {
    let model = makeModel(Rows(items: rows(0..<20)).orthogonalScrollingBehavior(.paging), sizing: .lazy)
    model.contentOffset = CGPoint(x: value, y: value)
    model.scroll(by: value)
    model.setOrthogonalOffset(value, inSection: 0)
    model.insertItem(Row("new"), at: [0, 0])
    #expect(model.contentOffset == .zero)
    #expect(model.frames.allSatisfy { $0.value.minX.isFinite })
  }
}
