import Foundation
import Sectional
import Testing

/// Calls into the model from the closures that it calls.
@MainActor
struct ReentrancyTests {
  private let model = makeModel()
  private let log = Log()

  @Test("A reload with the same last item does not ask for the next page again")
  func pagingThroughReloads() {
    func render() {
      model.set(sections: [
        Rows(items: rows("AB")).onNearEnd {
          log.add("page")
          render()
        }
      ])
    }
    render()
    defer { model.set(sections: []) }
    #expect(log.entries == ["page"])
    #expect(model.diagnostics.isEmpty)
  }

  @Test("Reloads that call for each other without end are cut short with a diagnostic")
  func endlessChain() {
    func render() { model.set(sections: [Rows(items: rows("A")).onWillDisplay { _ in render() }]) }
    render()
    defer { model.set(sections: []) }
    #expect(model.diagnostics.map(\.code) == [.updateLoop])
  }

  @Test("Settings that wait their turn build on each other")
  func settings() {
    model.apply([Rows(items: rows("A"))]) { [model] _ in
      model.set(contentInset: LayoutInsets(bottom: 300))
      model.viewport.contentInset.top = 50
      model.viewport.width = 500
    }
    #expect(model.visibleRegion == CGRect(x: 0, y: 0, width: 500, height: 130))
  }

  @Test("A selection rule that changes the data selects the item that it was asked about")
  func ruleChangesData() {
    let section = Rows(items: rows("A")).loggingSelection(to: log).shouldSelect { [unowned model] _ in
      model.insertItem(Row("X"), at: [0, 0]).isDeferred
    }
    model.set(sections: [section])
    model.select(at: [0, 0])
    #expect(log.entries == ["select A"])
    #expect(model.selectedIndexPaths == [[0, 1]])
  }

  @Test("The last item to be told of its selection is the selected one")
  func selectingWhileDeselecting() {
    let section = Rows(items: rows("ABC")).onSelect { [log] in log.add($0.id) }
      .onDeselect { [unowned model] in if $0.id == "A" { model.select(at: [0, 2]) } }
    model.set(sections: [section])
    model.select(at: [0, 0])
    model.select(at: [0, 1])
    #expect(log.entries == ["A", "C"])
    #expect(model.selectedIndexPaths == [[0, 2]])
  }

  @Test("A layout closure and a provider can read the model while it lays out")
  func readingWhileLayingOut() {
    let section = Rows(count: 50) { [unowned model] in Row($0, height: 60 + model.orthogonalOffset(inSection: 0)) }
      .layout { [unowned model] _ in column(.estimated(50 + model.orthogonalOffset(inSection: 0))) }
    model.sizingMode = .lazy
    model.set(sections: [section])
    model.scrollToItem(at: [0, 20])
    #expect(model.frames[[0, 20]]?.height == 60)
  }

  @Test("An element of an earlier layout has no lines")
  func staleElement() throws {
    model.set(sections: [TitledRows(items: rows("A"))])
    let elements = model.visibleElements
    model.apply([])
    #expect(elements.map(model.lines) == [[], []])
  }

  @Test("Sections that share a signal are updated as one, so an item can move between them")
  func sharedSignal() {
    final class Shelf: StatefulSection {
      let changeSignal: ChangeSignal
      var items: [Row] = []
      init(_ signal: ChangeSignal) { changeSignal = signal }
      var body: Rows { Rows(items: items) }
    }
    let signal = ChangeSignal()
    let (upper, lower) = (Shelf(signal), Shelf(signal))
    upper.items = rows("A")
    model.set(sections: [upper, lower])
    model.selectedIndexPaths = [[0, 0]]
    swap(&upper.items, &lower.items)
    signal.send()
    #expect(model.selectedIndexPaths == [[1, 0]])
  }

  @Test("A change that a provider makes during a dump waits for its end")
  func changeDuringDump() {
    let model = makeModel()
    var empties = false
    let provided = Rows(count: 3) { [unowned model] row in
      if empties { model.apply([]) }
      return Row(row)
    }
    model.set(sections: [provided, Rows(items: rows("AB"))])
    let before = model.dump()
    empties = true
    #expect(model.dump() == before)
    #expect(model.numberOfSections == 0)
  }
}
