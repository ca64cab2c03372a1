import Foundation
import Sectional
import Testing

@MainActor @Suite struct ScrollingToItemTests {
  func offsets(of model: CollectionModel, item: Int, _ read: () -> CGFloat) -> [CGFloat] {
    ScrollAlignment.allCases.map {
      model.scrollToItem(at: [0, item], position: $0)
      return read()
    }
  }

  @Test("Rule 45: an item is aligned with the visible region, clear of pinned items, within the scrollable range")
  func pinnedItems() {
    var layout = LayoutSection(group: column(.absolute(100)))
    layout.boundarySupplementaryItems = [
      .header(layoutSize: LayoutSize(width: .fractionalWidth(1), height: .absolute(40)), pinToVisibleBounds: true),
      .footer(layoutSize: LayoutSize(width: .fractionalWidth(1), height: .absolute(20)), pinToVisibleBounds: true),
    ]
    let model = makeModel(Rows(items: rows(0..<20)).layout(layout))
    model.viewport.safeArea = LayoutInsets(top: 50, bottom: 30)
    let found = [10, 0, 19].map { offsets(of: model, item: $0) { model.contentOffset.y } }
    #expect(found == [[950, 830, 710], [-50, -50, -50], [1610, 1610, 1610]])
  }

  @Test("Rule 45: the start of a horizontal right-to-left collection is its right edge")
  func rightToLeft() {
    let size = LayoutSize(width: .absolute(100), height: .fractionalHeight(1))
    let model = makeModel(
      Rows(items: rows(0..<10)).layout(.vertical(layoutSize: size, subitems: [LayoutItem(layoutSize: size)])))
    model.configuration.scrollDirection = .horizontal
    model.viewport.layoutDirection = .rightToLeft
    model.viewport.safeArea.leading = 10
    model.scrollToItem(at: [0, 2], position: .start)
    #expect(model.contentOffset.x == 490)
  }

  @Test("Rule 45: scrolling to an item of a carousel moves the carousel too")
  func carousel() {
    let cards = Rows(items: rows(0..<10)).layout(column(.absolute(100), width: .absolute(120))).interGroupSpacing(10)
      .contentInsets(LayoutInsets(leading: 10, trailing: 10)).orthogonalScrollingBehavior(.continuous)
    let model = makeModel(cards)
    #expect(offsets(of: model, item: 4) { model.orthogonalOffset(inSection: 0) } == [520, 430, 340])
  }
}
