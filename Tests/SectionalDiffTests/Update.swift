import SectionalDiff
import TestSupport
import Testing

/// Reads a collection such as `"X:ab'c Y':d!"`: a word for each section, with its id before the colon and a letter for
/// each item. A `'` marks other content or another header, and a `!` another cell type.
func collection(_ text: String) -> [ReplaySection] {
  text.split(separator: " ").map { word in
    var items: [ReplayItem] = []
    for character in word.drop(while: { $0 != ":" }).dropFirst() {
      switch character {
      case "'": items[items.count - 1].content = "'"
      case "!": items[items.count - 1].cellType = "!"
      default: items.append(ReplayItem(id: String(character)))
      }
    }
    return ReplaySection(id: String(word.prefix(1)), header: word.dropFirst().first == "'" ? "'" : "", items: items)
  }
}

/// The matcher and the planner, run on two collections as the model runs them.
struct Update {
  let old: [ReplaySection]
  let new: [ReplaySection]
  let oldSectionOfNew: [Int?]
  let matches: [MatchedRun]
  let batches: [UpdateBatch<[StagedSection]>]

  init(_ old: String, _ new: String) {
    self.init(collection(old), collection(new))
  }

  init(_ old: [ReplaySection], _ new: [ReplaySection], changeOfCopy: ItemChange? = nil) {
    let oldSectionOfNew = Matcher.match(old: old.map { $0.id }, new: new.map { $0.id })
    self.old = old
    self.new = new
    self.oldSectionOfNew = oldSectionOfNew
    matches = Matcher.match(
      old: old.indices.map { ItemList(section: $0, items: old[$0].items) },
      new: new.indices.map { ItemList(section: $0, items: new[$0].items) },
      oldSectionOfNew: oldSectionOfNew, changeOfCopy: changeOfCopy, id: { $0.id },
      change: { $0.cellType != $1.cellType ? .reload : $0.content != $1.content ? .reconfigure : .none })
    batches =
      Planner.plan(
        oldCounts: old.map { $0.items.count }, newCounts: new.map { $0.items.count }, oldSectionOfNew: oldSectionOfNew,
        runs: matches,
        refreshedSections: new.indices.filter { index in
          oldSectionOfNew[index].map { old[$0].header != new[index].header } ?? false
        }
      )
  }

  var steps: [String] { batches.map(\.description) }
  var itemMoves: Int { batches.reduce(0) { $0 + $1.moveItems.count } }
  var sectionMoves: Int { batches.reduce(0) { $0 + $1.moveSections.count } }

  func data(_ staged: [StagedSection]) -> [ReplaySection] {
    staged.map { section in
      var shown = (section.side == .old ? old : new)[section.section]
      shown.items = []
      for run in section.runs { shown.items += (run.side == .old ? old : new)[run.section].items[run.items] }
      return shown
    }
  }

  /// Checks that the plan is legal, has no empty batch and ends on the new data.
  func expectReplays(sourceLocation: SourceLocation = #_sourceLocation) {
    do {
      let shown = try BatchReplayer.replay(batches, from: old, data: data)
      if shown != new { fail("ends on \(shown)", sourceLocation) }
      if batches.contains(where: { $0.isEmpty }) { fail("has an empty batch", sourceLocation) }
    } catch {
      fail("is refused: \(error)", sourceLocation)
    }
  }

  /// Checks the moves against a quadratic reference. Ids must be unique.
  func expectFewestMoves(sourceLocation: SourceLocation = #_sourceLocation) {
    let oldIDs = Set(old.flatMap { $0.items.map { $0.id } })
    var moves = 0
    for section in new {
      let ids = section.items.map { $0.id }
      let before = old.first { $0.id == section.id }?.items.map { $0.id } ?? []
      moves += ids.count(where: oldIDs.contains) - longestCommonSubsequence(before, ids)
    }
    if itemMoves != moves { fail("should move \(moves) items", sourceLocation) }

    let (before, after) = (old.map { $0.id }, new.map { $0.id })
    moves = after.count(where: before.contains) - longestCommonSubsequence(before, after)
    if sectionMoves != moves { fail("should move \(moves) sections", sourceLocation) }
  }

  func fail(_ fault: String, _ sourceLocation: SourceLocation = #_sourceLocation) {
    Issue.record("The plan \(steps) from \(old) to \(new) \(fault)", sourceLocation: sourceLocation)
  }
}

private func longestCommonSubsequence(_ first: [String], _ second: [String]) -> Int {
  var lengths = Array(repeating: 0, count: second.count + 1)
  for element in first {
    var diagonal = 0
    var index = 0
    while index < second.count {
      let above = lengths[index + 1]
      lengths[index + 1] = element == second[index] ? diagonal + 1 : max(above, lengths[index])
      diagonal = above
      index += 1
    }
  }
  return lengths[second.count]
}
