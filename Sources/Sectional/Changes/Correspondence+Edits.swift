import Foundation

// Edits, which need no diff. Each takes the sections as they are before it.
@MainActor
extension Correspondence {
  init(appending added: [AnySection], to sections: [AnySection]) {
    self.init(
      firstSection: sections.count, oldCounts: [], newCounts: added.map(\.numberOfElements),
      oldSectionOfNew: added.map { _ in nil }, runs: [])
  }

  /// Replaces `rows` of one section with `count` items. The `runs` among them count from the first of the rows.
  init(
    replacing rows: Range<Int>, inSection section: Int, withCount count: Int, matching runs: [MatchedRun] = [],
    of sections: [AnySection]
  ) {
    var runs = runs
    for index in runs.indices {
      runs[index].oldStart += rows.lowerBound
      runs[index].newStart += rows.lowerBound
    }
    let oldCount = sections[section].numberOfElements
    let tail = MatchedRun(
      oldSection: 0, oldStart: rows.upperBound, newSection: 0, newStart: rows.lowerBound + count,
      count: oldCount - rows.upperBound, change: .none)
    self.init(
      firstSection: section, oldCounts: [oldCount], newCounts: [oldCount + count - rows.count], oldSectionOfNew: [0],
      runs: [MatchedRun(whole: 0, count: rows.lowerBound)] + runs + [tail])
  }

  /// Takes an item out and puts it at `target`, which may be where it was.
  init(moving source: IndexPath, to target: IndexPath, change: ItemChange, of sections: [AnySection]) {
    let first = min(source.section, target.section)
    let oldCounts = sections[first...max(source.section, target.section)].map(\.numberOfElements)
    let from = source.section - first
    let to = target.section - first
    var newCounts = oldCounts
    newCounts[from] -= 1
    newCounts[to] += 1
    var runs = [
      MatchedRun(
        oldSection: from, oldStart: source.item, newSection: to, newStart: target.item, count: 1, change: change)
    ]
    for section in oldCounts.indices {
      // Count rows as if the item were in neither section: a row at or past a gap is one further on that side.
      let oldGap = section == from ? source.item : .max
      let newGap = section == to ? target.item : .max
      let end = oldCounts[section] - (section == from ? 1 : 0)
      let cuts = [0, min(oldGap, end), min(newGap, end), end].sorted()
      for (start, stop) in zip(cuts, cuts.dropFirst()) {
        runs.append(
          MatchedRun(
            oldSection: section, oldStart: start + (start >= oldGap ? 1 : 0), newSection: section,
            newStart: start + (start >= newGap ? 1 : 0), count: stop - start, change: .none))
      }
    }
    self.init(
      firstSection: first, oldCounts: oldCounts, newCounts: newCounts, oldSectionOfNew: Array(oldCounts.indices),
      runs: runs)
  }
}
