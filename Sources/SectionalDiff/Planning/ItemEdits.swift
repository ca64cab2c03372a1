/// The deletes, inserts and fewest moves that turn the old items into the new ones, in no batch yet.
struct ItemEdits {
  /// The surviving items, in new order.
  let runs: [MatchedRun]
  /// The indices of the runs that move, in old order.
  let moves: [Int]
  private var allSlots: [Slot] = []
  private var slotRanges: [Range<Int>] = []

  init(oldCounts: [Int], newCounts: [Int], tracks: Tracks, runs unordered: [MatchedRun]) {
    var order = Array(unordered.indices)
    order.removeAll { unordered[$0].count == 0 }
    order = order.radixSorted { unordered[$0].newStart }.radixSorted { unordered[$0].newSection }
    let runs = order.map { unordered[$0] }
    let arrivals = Self.ranges(of: runs.lazy.map(\.newSection), sectionCount: tracks.all.count)
    let isKept = Self.keptRuns(runs, arrivals: arrivals, tracks: tracks)
    self.runs = runs
    moves = runs.indices.filter { !isKept[$0] }.radixSorted { runs[$0].oldStart }.radixSorted { runs[$0].oldSection }
    let departures = Self.ranges(of: moves.map { runs[$0].oldSection }, sectionCount: oldCounts.count)

    allSlots.reserveCapacity(3 * runs.count)
    for track in tracks.all {
      let old = tracks.oldSections[track]
      let start = allSlots.count
      allSlots.appendList(
        oldCount: old.map { oldCounts[$0] } ?? 0, newCount: tracks.isDeleted(track) ? 0 : newCounts[track],
        arrivals: arrivals[track], departures: moves[old.map { departures[$0] } ?? 0..<0], runs: runs, isKept: isKept)
      slotRanges.append(start..<allSlots.count)
    }
  }

  func slots(of track: Int) -> ArraySlice<Slot> {
    allSlots[slotRanges[track]]
  }

  /// Returns whether any item enters, leaves or moves within a section.
  func touches(_ track: Int) -> Bool {
    slots(of: track).contains { $0.role != .kept }
  }

  /// Marks the runs that need no move: in each section, as many items as are already in order.
  private static func keptRuns(_ runs: [MatchedRun], arrivals: [Range<Int>], tracks: Tracks) -> [Bool] {
    var isKept = runs.map { tracks.ofOldSection[$0.oldSection] == $0.newSection }
    for range in arrivals where range.count > 1 {
      var staying = Array(range)
      staying.removeAll { !isKept[$0] }
      let isInOrder = heaviestIncreasingSubsequence(
        keys: staying.map { runs[$0].oldStart }, weights: staying.map { runs[$0].count })
      for (run, isInOrder) in zip(staying, isInOrder) { isKept[run] = isInOrder }
    }
    return isKept
  }

  /// Returns the positions that each section takes up in an ascending list of section indices.
  private static func ranges(of sections: some Sequence<Int>, sectionCount: Int) -> [Range<Int>] {
    var counts = Array(repeating: 0, count: sectionCount)
    for section in sections { counts[section] += 1 }
    var end = 0
    return counts.map { count in
      end += count
      return end - count..<end
    }
  }
}
