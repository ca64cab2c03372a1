import SectionalUIKit
import Testing

@testable import UIKit

/// Between them, these tests make every delegate method of the host fire.
@MainActor
final class InteractionTests {
  private var log: [String] = []

  private func note(_ event: String) -> (Row) -> Void { { self.log.append("\(event) \($0.id)") } }

  @Test("A tap highlights, unhighlights, deselects the previous item and selects")
  func tapping() {
    let stage = Stage([
      Rows(items: rows(0..<3)).onHighlight(note("down")).onUnhighlight(note("up")).onSelect(note("on"))
        .onDeselect(note("off"))
    ])
    stage.collection.tap([0, 0])
    stage.collection.tap([0, 1])
    #expect(log == ["down 0", "up 0", "on 0", "down 1", "up 1", "off 0", "on 1"])
    #expect(stage.collection.indexPathsForSelectedItems == [[0, 1]])
  }

  @Test("An item that may not be selected is neither highlighted nor selected")
  func refusing() throws {
    let stage = Stage([Rows(items: rows(0..<2)).shouldSelect { $0.id == 0 }])
    let (view, delegate) = (stage.collection, try #require(stage.collection.delegate))
    #expect([0, 1].map { delegate.collectionView(view, shouldHighlightItemAt: [0, $0]) } == [true, false])
    #expect([0, 1].map { delegate.collectionView(view, shouldSelectItemAt: [0, $0]) } == [true, false])
  }

  @Test("The selection mode, the selection and the highlight of the model are the collection view's")
  func selectionModes() {
    let stage = Stage([Rows(items: rows(0..<3))])
    stage.model.selectionMode = .multiple
    for item in [0, 1, 2, 1] { stage.collection.tap([0, item]) }
    #expect(stage.model.selectedIndexPaths == [[0, 0], [0, 2]])
    stage.view.set(sections: [Rows(items: rows([9, 2]))])
    #expect(stage.collection.indexPathsForSelectedItems == [[0, 1]])
    stage.model.highlight(at: [0, 0])
    #expect(stage.cell([0, 0])?.isHighlighted == true)
    stage.model.selectionMode = .none
    #expect(!stage.collection.allowsSelection)
    #expect(stage.collection.indexPathsForSelectedItems == [])
  }

  @Test("An update from a highlight closure does not change what the tap selects")
  func updateDuringTap() async {
    let stage = Stage()
    stage.view.set(sections: [
      Rows(items: rows(0..<2)).onHighlight { _ in stage.model.insertItem(Row(id: 9), at: [0, 0]) }.onSelect(note("on"))
    ])
    stage.collection.tap([0, 1])
    await stage.nextTurn()
    #expect(log == ["on 1"])
    #expect(stage.collection.indexPathsForSelectedItems == [[0, 2]])
  }

  @Test("The end of display names the item that the cell showed")
  func display() {
    let stage = Stage([Rows(items: rows(0..<3)).onWillDisplay(note("in")).onDidEndDisplay(note("out"))])
    stage.view.apply([Rows(items: rows([1]))])
    #expect(log == ["in 0", "in 1", "in 2", "out 0", "out 2"])
  }

  @Test("A prefetch is announced once, follows its item, and is cancelled when the item goes")
  func prefetching() throws {
    func section(_ ids: [Int]) -> Rows {
      Rows(items: rows(ids)).onPrefetch(note("fetch")).onCancelPrefetch(note("cancel"))
    }
    let stage = Stage([section(Array(0..<30))])
    let source = try #require(stage.collection.prefetchDataSource)
    source.collectionView(stage.collection, prefetchItemsAt: [[0, 20], [0, 21], [0, 20]])
    stage.view.apply([section((0..<30).filter { $0 != 20 })])
    source.collectionView(stage.collection, cancelPrefetchingForItemsAt: [[0, 20], [0, 25]])
    #expect(log == ["fetch 20", "fetch 21", "cancel 20", "cancel 21"])
  }

  @Test("Scrolling reports the offset, and near the end asks for one page")
  func paging() {
    let stage = Stage([Rows(items: rows(0..<20)).onNearEnd(threshold: 3) { self.log.append("page") }])
    stage.view.onScroll = { self.log.append("\($0.y)") }
    for _ in 0..<3 { stage.collection.scroll(by: 240) }
    #expect(log == ["240.0", "480.0", "720.0", "page"])
  }

  @Test("A context menu has the item's actions, and an item without any has none")
  func contextMenu() throws {
    let stage = Stage([
      Rows(items: rows(0..<2)).contextMenu { row in
        row.id == 0 ? [] : [ItemAction("Delete", systemImage: "trash", isDestructive: true) { self.note("menu")(row) }]
      }
    ])
    func menu(_ paths: [IndexPath]) -> UIContextMenuConfiguration? {
      stage.collection.delegate?.collectionView(
        stage.collection, contextMenuConfigurationForItemsAt: paths, point: .zero)
    }
    let action = try #require(menu([[0, 1]])?.actionProvider?([])?.children.first as? UIAction)
    action.handler(action)
    #expect((action.title, action.image?.systemName, action.attributes) == ("Delete", "trash", .destructive))
    #expect(log == ["menu 1"])
    #expect(menu([[0, 0]]) == nil && menu([]) == nil)
  }

  @Test("A list has the swipe actions of each edge")
  func swiping() throws {
    let stage = Stage([
      Rows(items: rows(0..<2)).layout(LayoutSection(list: .init()))
        .swipeActions(edge: .leading) { row in [ItemAction("Pin") { self.note("pin")(row) }] }
    ])
    let list = try #require(stage.descriptor(0).list)
    let action = try #require(list.leadingSwipeActionsConfigurationProvider?([0, 1])?.actions.first)
    action.handler(action, UIView()) { self.log.append("done \($0)") }
    #expect(log == ["pin 1", "done true"])
    #expect(list.trailingSwipeActionsConfigurationProvider?([0, 1]) == nil)
  }

  @Test("A drop moves the item, and updates wait until it has landed", arguments: Behavior.all)
  func reordering(behavior: Behavior) async throws {
    let section = Rows(items: rows(0..<3)).onMove { self.log.append("\($0.item.id) to \($0.destination.item)") }
    let stage = Stage([section], behavior: behavior)
    let drag = try #require(Drag(from: [0, 0], in: stage.collection))
    stage.model.insertItem(Row(id: 9), at: [0, 0])
    drag.release(at: [0, 3])
    #expect(drag.staysInApp)
    #expect((drag.landing as? RowCell)?.row?.id == 0)
    #expect(log == ["0 to 2"])
    await stage.nextTurn()
    #expect(stage.visibleIDs == [9, 1, 2, 0])
    stage.expectNoViolation()
  }

  @Test("Only movable items lift, and a refused drop changes nothing and lets updates run")
  func refusedDrop() async throws {
    let stage = Stage([Rows(items: rows(0..<2)).canMove { $0.id == 0 }, Rows(items: rows([5]))])
    #expect(Drag(from: [0, 1], in: stage.collection) == nil)
    let drag = try #require(Drag(from: [0, 0], in: stage.collection))
    stage.model.removeItem(at: [0, 1])
    drag.release(at: [1, 0])
    await stage.nextTurn()
    #expect(stage.visibleIDs == [0, 5])
    stage.expectNoViolation()
  }
}
