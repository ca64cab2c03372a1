/// What the cell of a surviving item needs.
@usableFromInline
package enum ItemChange: Hashable, Sendable {
  case none, reconfigure, reload
}

/// Consecutive old items that are consecutive new items, all with the same change.
@usableFromInline
package struct MatchedRun: Hashable, Sendable {
  package var oldSection: Int
  package var oldStart: Int
  package var newSection: Int
  package var newStart: Int
  package var count: Int
  package var change: ItemChange

  @usableFromInline
  package init(oldSection: Int, oldStart: Int, newSection: Int, newStart: Int, count: Int, change: ItemChange) {
    self.oldSection = oldSection
    self.oldStart = oldStart
    self.newSection = newSection
    self.newStart = newStart
    self.count = count
    self.change = change
  }

  package var oldItems: Range<Int> { oldStart..<oldStart + count }
  package var newItems: Range<Int> { newStart..<newStart + count }

  /// Returns whether another run takes up where this one ends, on both sides and with the same change.
  func isContinued(by next: MatchedRun) -> Bool {
    next.oldStart == oldStart + count && next.newStart == newStart + count
      && next.oldSection == oldSection && next.newSection == newSection && next.change == change
  }
}

extension [MatchedRun] {
  /// Adds a run, as part of the last one if it continues it.
  @usableFromInline
  package mutating func extend(with run: MatchedRun) {
    if last?.isContinued(by: run) == true { self[count - 1].count += run.count } else { append(run) }
  }
}
