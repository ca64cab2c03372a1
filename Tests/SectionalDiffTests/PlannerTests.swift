import Foundation
import SectionalDiff
import TestSupport
import Testing

@Suite("Planning")
struct PlannerTests {
  @Test("An item that moved and changed takes one move, and a refresh in another batch")
  func movedAndChanged() {
    let update = Update("X:abc", "X:c'ab")
    #expect(update.steps == ["move items [[0, 2] → [0, 0]]", "reconfigure items [[0, 0]]"])
    #expect(update.data(update.batches[0].result) == collection("X:cab"))
  }

  @Test("The first of 1,000 items goes to the end in one move")
  func rotation() {
    let update = Update(
      [ReplaySection(id: "X", itemIDs: 0..<1_000)], [ReplaySection(id: "X", itemIDs: Array(1..<1_000) + [0])])
    #expect(update.steps == ["move items [[0, 0] → [0, 999]]"])
  }

  @Test("A changed header takes one refresh and touches no cell")
  func header() {
    #expect(Update("X:ab", "X':ab").steps == ["refresh supplementaries [0]"])
  }

  @Test("Dropping the last of 16 items deletes index 15")
  func lastItem() {
    let update = Update([ReplaySection(id: "X", itemIDs: 0..<16)], [ReplaySection(id: "X", itemIDs: 0..<15)])
    #expect(update.batches.map(\.deleteItems) == [[[0, 15]]])
  }

  @Test("Content changes come last, at new indices")
  func contentLast() {
    #expect(
      Update("X:abc", "Y: X':b'c!").steps == [
        "insert sections [0]; delete items [[0, 0]]",
        "reconfigure items [[1, 0]]; reload items [[1, 1]]; refresh supplementaries [1]",
      ])
  }

  @Test(
    "Only a forbidden combination costs another batch",
    arguments: [
      ("X:ab Y:c", "X:ab Y:c", 0),
      ("W:a X:bc Y:d V:", "V: X:ce Y:bd Z:f", 1),
      // Of two sections that swap, the one whose items change stays.
      ("X:a Y:b", "Y:bc X:a", 1), ("X:a Y:b", "Y:b X:ac", 1), ("X:a Y:b", "Y:bd X:ac", 2),
      // The section that keeps its index stays if it can, and moves in a batch of its own if not.
      ("A B C", "C B A", 1), ("A B X C D", "C D X A B", 2),
      ("X:a Y:b", "Y:ab", 2), ("X:ab", "X:a Y:b", 2), ("X:a Y:b", "Y:a Z:b", 2), ("X:a", "Y:a", 3),
      // M moves, so its items have one batch: before X is deleted, which is too early for a move into Z.
      ("X:a M:b P Q Y:c", "P Q M:ab Y: Z:c", 2), ("X:a M:b P Q", "P Q M:a Z:b", 3),
    ])
  func fewestBatches(old: String, new: String, count: Int) {
    let update = Update(old, new)
    update.expectReplays()
    update.expectFewestMoves()
    #expect(update.batches.count == count)
  }

  @Test("Section moves that each end in place once the one before is delayed take few batches")
  func chainOfMovesInPlace() {
    let sections = { (name: String, count: Int) in (0..<count).map { ReplaySection(id: "\(name)\($0)", items: []) } }
    let (kept, moved) = (sections("kept", 101), sections("moved", 100))
    let interleaved = zip(moved, sections("between", 100)).flatMap { [$0, $1] }
    let update = Update(kept + moved, sections("first", 101) + interleaved + kept)
    update.expectReplays()
    update.expectFewestMoves()
    #expect(update.batches.count == 2)
  }

  @Test("Runs may come in any order, empty ones too, and a refresh of an inserted section is dropped")
  func looseInput() {
    let update = Update("X:abcd Y:ef", "Y:fae X:db'c Z:g")
    let empty = MatchedRun(oldSection: 0, oldStart: 1, newSection: 2, newStart: 0, count: 0, change: .reload)
    let batches = Planner.plan(
      oldCounts: [4, 2], newCounts: [3, 3, 1], oldSectionOfNew: update.oldSectionOfNew,
      runs: update.matches.reversed() + [empty], refreshedSections: [2]
    )
    #expect(batches == update.batches)
  }

  @Test("Items that do not move are never enumerated", arguments: [1_000_000_000, Int.max / 2])
  func hugeSections(count: Int) throws {
    let batches = Planner.plan(
      oldCounts: [.max, count, .max], newCounts: [count, .max], oldSectionOfNew: [0, 1],
      runs: [0, 1].map {
        MatchedRun(oldSection: $0, oldStart: 0, newSection: $0, newStart: 0, count: count, change: .reconfigure)
      }, refreshedSections: []
    )
    try #require(batches.count == 2)
    #expect(batches[0].deleteSections == [2])
    #expect(batches[0].deleteItems.count == .max - count)
    #expect(batches[0].insertItems.first == [1, count])
    #expect(
      batches[0].result[1].runs == [
        StagedRun(side: .old, section: 1, items: 0..<count), StagedRun(side: .new, section: 1, items: count..<Int.max),
      ])
    #expect(batches[1].reconfigureItems.count == 2 * count)
    #expect(batches[1].result == [count, .max].enumerated().map { StagedSection(side: .new, section: $0, count: $1) })
  }
}
