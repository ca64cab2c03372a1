import Foundation
import Sectional
import Testing

/// Closures that call the model without end, and work that waits.
@MainActor
struct EndlessCallbackTests {
  private let model = makeModel()

  @Test("A chain in which each change asks for many is cut short")
  func branchingReloads() {
    var reloads = 0
    func render() {
      reloads += 1
      model.set(sections: [Rows(items: rows("ABCD")).onWillDisplay { _ in render() }])
    }
    render()
    defer { model.set(sections: []) }
    #expect(reloads < 5_000)
    #expect(model.diagnostics.map(\.code) == [.updateLoop])
  }

  @Test("Selections that call for each other are cut short", arguments: [1, 2])
  func endlessSelection(branches: Int) {
    var calls = 0
    let section = Rows(items: rows("AB")).onSelect { [unowned model] _ in
      calls += 1
      for _ in 0..<branches { model.select(at: [0, 1]) }
    }
    model.set(sections: [section])
    model.select(at: [0, 1])
    #expect((900..<2_100).contains(calls))
    #expect(model.selectedIndexPaths == [[0, 1]])
    #expect(model.diagnostics.map(\.code) == [.updateLoop])
  }

  @Test("A long chain that ends, and one closure that makes many changes, lose nothing")
  func longChains() {
    let section = Rows(items: rows(0..<500)).onSelect { [unowned model] row in
      if let next = Int(row.id).map({ $0 + 1 }), next < 500 { model.select(at: [0, next]) }
    }
    model.apply([section]) { [model] _ in
      for id in 500..<2_000 { model.appendItems(rows([id]), toSection: 0) }
    }
    model.select(at: [0, 0])
    #expect(model.selectedIndexPaths == [[0, 499]])
    #expect(model.numberOfItems(inSection: 0) == 2_000)
    #expect(model.diagnostics.isEmpty)
  }

  @Test("A collection that holds itself is reported")
  func endlessNesting() {
    final class Mirrored: CollectionCell, SectionCell {
      func setup(with data: Row) -> Self { self }
      static func size(for data: Row, in context: SizingContext) -> CGSize? {
        context.contentSize(of: [SectionWithoutHeaderFooter<Mirrored>(items: [data])])
      }
    }
    model.set(sections: [SectionWithoutHeaderFooter<Mirrored>(items: rows("A"))])
    #expect(model.diagnostics.map(\.code) == [.limitExceeded])
  }

  @Test("An update that waits does not read as empty, and does not keep the model alive")
  func waitingUpdate() {
    weak var survivor: CollectionModel?
    do {
      let model = makeModel(Rows(items: rows("AB")).onMove { _ in })
      survivor = model
      model.beginDrag(at: [0, 0])
      #expect(!model.apply([Rows(items: rows("ABC"))]).isEmpty)
      model.scrollToEnd()
    }
    #expect(survivor == nil)
  }

  @Test("Paging goes on above rows that stay at the end", arguments: [1, 2], [false, true])
  func pagingAboveSpinner(trailingRows: Int, inOwnSection: Bool) {
    var requests = 0
    for page in 0..<3 {
      let feed = rows(0..<page * 20)
      let spinner = rows("YZ".suffix(inOwnSection ? 1 : trailingRows))
      let last = Rows(id: "last", items: inOwnSection ? spinner : feed + spinner).onNearEnd { requests += 1 }
      model.apply(inOwnSection ? [Rows(id: "feed", items: feed), last] : [last])
      model.scrollToEnd()
      model.scroll(by: -500)
      model.scrollToEnd()
    }
    #expect(requests == 3)
  }
}
