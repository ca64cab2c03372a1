import SectionalUIKit
import Testing

@testable import UIKit

@MainActor
struct ReadingPlaceTests {
  private func fixed(_ ids: some Sequence<Int>) -> Rows { Rows(items: rows(ids)).layout(.rows(.absolute(60))) }

  @Test("Prepending keeps what the reader sees, in an update and in a reload", arguments: [true, false])
  func prepending(reloads: Bool) {
    let stage = Stage([fixed(10..<30)])
    stage.collection.scroll(by: 130)
    if reloads { stage.view.set(sections: [fixed(0..<30)]) } else { stage.view.apply([fixed(0..<30)]) }
    #expect(stage.offset == 730)
    stage.expectNoViolation()
  }

  @Test(
    "At the very start the anchor decides whether new rows show",
    arguments: [(ScrollAnchor.automatic, 0), (.visibleItem, 600)])
  func atStart(anchor: ScrollAnchor, offset: Int) {
    let stage = Stage([fixed(10..<30)])
    stage.model.scrollAnchor = anchor
    stage.view.apply([fixed(0..<30)])
    #expect(stage.offset == CGFloat(offset))
  }

  @Test("A chat opens at its end, and stays there through messages and the keyboard")
  func chat() {
    let stage = Stage(isShown: false)
    stage.model.scrollAnchor = .end
    stage.view.apply([Rows(items: rows(0..<50))])
    stage.show()
    #expect(stage.top([0, 49]) == 420)
    stage.model.appendItems(rows([50], height: 100), toSection: 0)
    #expect(stage.top([0, 50]) == 380)
    stage.view.set(contentInset: LayoutInsets(bottom: 200))
    #expect(stage.collection.contentInset.bottom == 200)
    #expect(stage.top([0, 50]) == 180)
  }

  @Test("An update does not cut short a pull to refresh")
  func pulling() {
    let stage = Stage([fixed(0..<20)])
    stage.collection.scroll(by: -70)
    stage.collection.isDragging = true
    stage.view.apply([fixed(0..<21)])
    #expect(stage.offset == -70)
  }

  @Test(
    "Scrolling lands exactly in spite of estimates", arguments: [true, false],
    zip(ScrollAlignment.allCases, [0, 190, 380]).map { $0 })
  func scrolling(animated: Bool, target: (position: ScrollAlignment, top: Int)) {
    let stage = Stage([Rows(items: rows(0..<100, height: 100))])
    stage.view.scrollToItem(at: [0, 50], position: target.position, animated: animated)
    #expect((stage.offset == 0) == animated)
    stage.collection.finishAnimations()
    #expect(stage.top([0, 50]) == CGFloat(target.top))
  }

  @Test("Scrolling keeps clear of bars and a pinned header, also when it is asked for before the first layout")
  func scrollingEarly() {
    let pinned = BoundaryItem.header(layoutSize: .row(.absolute(30)), pinToVisibleBounds: true)
    let stage = Stage([fixed(0..<100).boundary(Caption.self, item: pinned)], isShown: false)
    stage.window.safeArea.top = 20
    stage.view.scrollToItem(at: [0, 50])
    stage.model.removeItem(at: [0, 0])
    stage.show()
    #expect(stage.cell([0, 49])?.row?.id == 50)
    #expect(stage.top([0, 49]) == 50)
  }

  @Test("A finger takes over from an animated scroll")
  func takingOver() {
    let stage = Stage([fixed(0..<100)])
    stage.view.scrollToItem(at: [0, 50])
    stage.collection.scroll(by: 10)
    stage.collection.delegate?.scrollViewDidEndScrollingAnimation(stage.collection)
    #expect(stage.offset == 10)
  }

  @Test("A carousel is scrolled across by UIKit")
  func carousel() {
    let stage = Stage([fixed(0..<9).orthogonalScrollingBehavior(.continuous)])
    stage.view.scrollToItem(at: [0, 5], position: .center, animated: false)
    #expect(stage.collection.requestedScrolls.last?.0 == [0, 5])
  }

  @Test("Rotation keeps the top item, also in a collection view of the app's own")
  func rotation() async {
    let section = Rows(items: rows(0..<100)).layout(.rows(.fractionalWidth(0.25)))
    let stage = Stage([section])
    let own = UICollectionView(frame: stage.window.bounds, collectionViewLayout: UICollectionViewLayout())
    let driver = CollectionViewDriver(collectionView: own)
    own.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    stage.window.addSubview(own)
    driver.set(sections: [section])
    for view in [stage.collection, own] { view.scroll(by: 810) }
    stage.window.frame.size = CGSize(width: 480, height: 320)
    stage.window.layoutIfNeeded()
    #expect(stage.offset == 1210)
    #expect(stage.cell([0, 10])?.preparedSize == CGSize(width: 480, height: 120))
    await stage.nextTurn()
    #expect(own.contentOffset.y == 1210)
    #expect(driver.model.viewport.width == 480)
  }

  @Test("Dynamic Type resizes the cells that state a size, and keeps the top item")
  func dynamicType() async {
    let stage = Stage([Rows(items: rows(0..<100))])
    stage.view.scrollToItem(at: [0, 20], animated: false)
    stage.window.traits = UITraitCollection(displayScale: 3, textScale: 1.5)
    await stage.nextTurn()
    #expect(stage.model.textScale == 1.5)
    #expect([stage.top([0, 20]), stage.top([0, 21])] == [0, 90])
  }
}
