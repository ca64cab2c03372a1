import Foundation
import SectionalComponents
import Testing

private struct Node: Identifiable, Equatable {
  let id: Int
}

private final class NodeCell: CollectionCell, SectionCell {
  func setup(with data: OutlineRow<Node>) -> Self { self }
}

@MainActor
struct OutlineTests {
  private func outline(roots: [Int], children: @escaping (Int) -> [Int]) -> OutlineSection<Node, NodeCell> {
    OutlineSection(roots: roots.map(Node.init)) { children($0.id).map(Node.init) }
  }

  private func tree() -> OutlineSection<Node, NodeCell> {
    outline(roots: [1, 2]) { [1: [10, 11], 10: [100]][$0] ?? [] }
  }

  @Test("A tap inserts or deletes the rows below and refreshes the tapped one; a leaf does nothing")
  func tapping() {
    let section = tree()
    var toggles: [Bool] = []
    section.onToggle = { toggles.append($1) }
    let model = show(section)
    #expect(
      Set(model.batches { model.select(at: [0, 0]) }) == [
        "insert items [[0, 1], [0, 2]]", "reconfigure items [[0, 0]]",
      ])
    #expect(section.rows.map(\.depth) == [0, 1, 1, 0])
    #expect(section.rows.map(\.hasChildren) == [true, true, false, false])
    #expect(model.batches { model.select(at: [0, 2]) }.isEmpty)
    model.select(at: [0, 0])
    #expect(model.numberOfItems(inSection: 0) == 2 && toggles == [true, false])
  }

  @Test("After any taps the model shows the outline's rows, also in a graph with repeats and when it is wrapped")
  func tapsKeepInStep() {
    for limit in [40, 7] {
      let section = outline(roots: [1, 2, 3]) { id in id > 12 ? [] : (1...3).map { (3 * id + $0) % limit } }
      let models = [show(section), show(section.customized { $0.interGroupSpacing(1) })]
      for step in 0..<60 {
        let model = models[step % 7 == 0 ? 1 : 0]
        model.select(at: [0, step * step % model.numberOfItems(inSection: 0)])
        for model in models {
          let shown = (0..<model.numberOfItems(inSection: 0)).map {
            model.item(at: [0, $0])?.data as? OutlineRow<Node>
          }
          #expect(shown == section.rows, "limit \(limit), step \(step)")
        }
      }
    }
  }

  @Test("A tap asks for the children of the tapped branch alone")
  func tapIsLocal() {
    var asked = Set<Int>()
    let model = show(
      outline(roots: Array(1...50)) { id in
        asked.insert(id)
        return id > 0 ? [-id] : []
      })
    asked = []
    model.select(at: [0, 30])
    #expect(asked == [31, -31] && model.numberOfItems(inSection: 0) == 51)
  }

  @Test("Expansion follows ids when a parent closes and when the roots change")
  func followsIDs() {
    let section = tree()
    section.expandAll()
    let model = show(section)
    for _ in 0..<2 { model.select(at: [0, 0]) }
    section.roots = [3, 2, 1].map(Node.init)
    #expect((0..<6).map { model.item(at: [0, $0])?.id as? Int } == [3, 2, 1, 10, 100, 11])
    section.collapseAll()
    #expect(model.numberOfItems(inSection: 0) == 3)
  }

  @Test("A deep tree does not overflow the stack, and an endless one opens to a depth")
  func depth() {
    let chain = outline(roots: [0]) { [$0 + 1] }
    chain.expandAll(toDepth: 50_000)
    #expect(chain.rows.last?.depth == 50_000)
  }

  @Test("A cycle ends at its first repeat, which is reported as a duplicate")
  func cycle() {
    let ring = outline(roots: [0]) { [($0 + 1) % 3] }
    ring.expandAll()
    #expect(ring.rows.map(\.id) == [0, 1, 2, 0] && ring.rows.last?.isExpanded == false)
    #expect(show(ring).diagnostics.count == 1)
  }
}
