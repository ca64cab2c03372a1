import SectionalUIKit
import TestSupport
import Testing

@testable import UIKit

@MainActor
struct UpdateTests {
  @Test("Random updates break no rule, and end with the new data on screen", arguments: 0..<4, Behavior.all)
  func random(seed: Int, behavior: Behavior) throws {
    var random = SeededGenerator(seed: seed)
    var (log, displayed): ([String], [Int: Int]) = ([], [:])
    func section<Header: Caption>(_ id: Int, _ items: [AnyItem], header: Header.Type) -> any BaseSection {
      let layouts = [LayoutSection(list: .init()), .init(flow: .init()), .init(waterfall: .init(columns: 2))]
      return MixedSection<Header, EmptySectionFooter>(
        id: id, items: items, headerData: ["a", "bb"].randomElement(using: &random)
      )
      .layout((layouts + [LayoutSection(group: .rows(.estimated(9)))])[(id + seed) % 4])
      .badge(Caption.self, item: .badge) { $0.id?.description }
      .onWillDisplay { displayed[($0.data as? Row)?.id ?? -1, default: 0] += 1 }
      .onDidEndDisplay { displayed[($0.data as? Row)?.id ?? -1, default: 0] -= 1 }
    }
    let stage = Stage(behavior: behavior)
    stage.model.selectionMode = .multiple
    stage.model.onUpdate = { log.append($0.description) }
    for _ in 0..<25 {
      var ids = (0..<30).shuffled(using: &random)[...]
      let sections = (0..<5).shuffled(using: &random).prefix(.random(in: 0...5, using: &random)).map { id in
        let items = (0..<Int.random(in: 0...6, using: &random)).compactMap { _ in ids.popFirst() }.map {
          let row = Row(id: $0, height: [30, 70].randomElement(using: &random) ?? 0)
          return Int.random(in: 0..<6, using: &random) == 0 ? AnyItem(OtherCell.self, row) : AnyItem(RowCell.self, row)
        }
        return Int.random(in: 0..<4, using: &random) == 0
          ? section(id, items, header: OtherCaption.self) : section(id, items, header: Caption.self)
      }
      stage.view.apply(sections, animated: .random(using: &random))
      stage.window.layoutIfNeeded()
      try #require(stage.collection.violations == [], "\(log.last ?? "")")
      try expectScreenMatchesModel(stage)
      #expect(
        displayed.filter { $0.value != 0 } == Dictionary(uniqueKeysWithValues: stage.visibleIDs.map { ($0 ?? -1, 1) }))
      stage.collection.indexPathsForVisibleItems.randomElement(using: &random).map(stage.collection.tap)
      stage.collection.scroll(by: .random(in: -100...200, using: &random))
    }
    #expect(stage.collection.batches.count > 25)
  }

  private func expectScreenMatchesModel(_ stage: Stage) throws {
    let sections = stage.model.sections
    #expect(stage.collection.sections.map(\.items.count) == sections.map(\.numberOfElements))
    #expect((stage.collection.indexPathsForSelectedItems ?? []) == stage.model.selectedIndexPaths)
    for indexPath in stage.collection.indexPathsForVisibleItems {
      let (cell, item) = (try #require(stage.cell(indexPath)), try #require(stage.model.item(at: indexPath)))
      #expect(cell.row == item.data as? Row)
      #expect(type(of: cell) == item.cellType)
      #expect(cell.frame.height == cell.row?.height)
      let badge = stage.collection.supplementaryView(forElementKind: "badge", at: indexPath) as? Caption
      #expect(badge == nil || badge?.text == item.id?.description)
    }
    for (index, section) in sections.enumerated() {
      guard let header = stage.header(index) else { continue }
      let content = try #require(section.supplementary(ofKind: .header, index: 0, anchorItem: nil))
      let fresh = Caption()
      content.setUp(fresh)
      #expect(type(of: header) == content.viewType)
      #expect(header.text == fresh.text)
      #expect(header.frame.height == CGFloat(10 * (fresh.text?.count ?? 0)))
    }
  }

  @Test("With no window or no content yet, an update is a reload")
  func reloadsOffScreen() {
    let stage = Stage([Rows(items: rows([0]))], isShown: false)
    stage.view.apply([Rows(items: rows([1, 2]))])
    stage.show()
    #expect(stage.collection.batches.isEmpty)
    #expect(stage.visibleIDs == [1, 2])
    stage.expectNoViolation()
  }

  @Test("A changed header is set up again and resized, and no cell is touched")
  func headerRefresh() {
    let stage = Stage([Titled<Caption>(items: rows([0]), headerData: "2")])
    let header = stage.header(0)
    stage.view.apply([Titled<Caption>(items: rows([0]), headerData: "333")])
    #expect(stage.header(0) === header)
    #expect(header?.text == "333")
    #expect(stage.top([0, 0]) == 30)
    #expect(stage.cell([0, 0])?.setups == 1)
    stage.expectNoViolation()
  }

  @Test("A header of another type replaces the old one, and the selection stays")
  func headerType() {
    let stage = Stage([Titled<Caption>(items: rows([0]), headerData: "a")])
    stage.model.select(at: [0, 0])
    stage.view.apply([Titled<OtherCaption>(items: rows([0]), headerData: "a")])
    #expect(stage.header(0) is OtherCaption)
    #expect(stage.cell([0, 0])?.isSelected == true)
    stage.expectNoViolation()
  }

  @Test("An update with no batch still brings its descriptor and its closures")
  func noBatch() {
    var ended: [Int] = []
    let stage = Stage([Rows(items: rows(0..<20))])
    stage.view.apply([
      Rows(items: rows(0..<20)).contentInsets(.init(leading: 9)).onDidEndDisplay { ended.append($0.id) }
    ])
    #expect(stage.cell([0, 0])?.frame.minX == 9)
    stage.collection.scroll(by: 60)
    #expect(ended == [0])
  }

  @Test("An update from a display callback waits for the end of the layout pass")
  func updateFromCallback() async {
    let stage = Stage()
    stage.view.set(sections: [
      Rows(items: rows(0..<17)).onWillDisplay { if $0.id == 9 { stage.view.apply([Rows(items: rows(0..<15))]) } }
    ])
    stage.collection.scroll(by: 200)
    #expect(stage.collection.sections[0].items.count == 17)
    await stage.nextTurn()
    #expect(stage.collection.sections[0].items.count == 15)
    stage.expectNoViolation()
  }

  @Test("An update from a callback of an update comes next, with its own choice of animation")
  func nestedUpdate() {
    let stage = Stage()
    stage.view.set(sections: [
      Rows(items: rows(0..<3)).onDidEndDisplay {
        if $0.id == 2 { stage.view.apply([Rows(items: rows([0]))], animated: true) }
      }
    ])
    stage.window.layoutIfNeeded()
    stage.view.apply([Rows(items: rows(0..<2))], animated: false)
    #expect(stage.collection.batches.map(\.deleted) == [[[0, 2]], [[0, 1]]])
    #expect(stage.collection.batches.map(\.isAnimated) == [false, true])
    stage.expectNoViolation()
  }

  @Test("The completion waits for the animations, and comes also when there are none")
  func completion() {
    var calls = 0
    let stage = Stage([Rows(items: rows([0]))])
    stage.view.apply([Rows(items: rows([0]))]) { calls += 1 }
    stage.view.apply([Rows(items: rows([1]))], animated: false) { calls += 1 }
    stage.view.apply([Rows(items: rows([2]))]) { calls += 1 }
    #expect(calls == 2)
    stage.collection.finishAnimations()
    #expect(calls == 3)
  }

  @Test("Direct edits and appended sections become batches")
  func edits() {
    let stage = Stage([Rows(items: rows([0, 1]))])
    let reloads = stage.collection.reloadCount
    stage.model.insertItem(Row(id: 2), at: [0, 0])
    stage.model.updateItem(Row(id: 0, height: 80), at: [0, 1])
    stage.view.set(sections: [Rows(items: rows([3]))], append: true)
    #expect(stage.visibleIDs == [2, 0, 1, 3])
    #expect(stage.top([1, 0]) == 200)
    #expect(stage.collection.reloadCount == reloads)
    stage.expectNoViolation()
  }

  @Test("The empty state covers the app's background only while there are no items")
  func emptyState() {
    let (stage, background) = (Stage([Rows(items: [])]), UIView())
    stage.collection.backgroundView = background
    stage.model.emptyState = AnySupplementary(Caption.self, data: "Nothing")
    #expect((stage.collection.backgroundView?.subviews.first as? Caption)?.text == "Nothing")
    stage.view.apply([Rows(items: rows([0]))])
    #expect(stage.collection.backgroundView === background)
  }

  @Test("A model may outlive its view, and releasing it releases the collection view")
  func lifetime() {
    var model: CollectionModel? = Stage([Rows(items: rows([0]))]).model
    model?.apply([Rows(items: rows([1, 2]))])
    #expect(model?.numberOfItems(inSection: 0) == 2)
    weak var collection: UICollectionView?
    do {
      let stage = Stage([Rows(items: rows([0])).layout(LayoutSection(list: .init()))])
      (model, collection) = (stage.model, stage.collection)
    }
    model = nil
    #expect(collection == nil)
  }
}
