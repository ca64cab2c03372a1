/// The deletes, inserts and fewest moves that turn the old sections into the new ones, in no batch yet.
struct SectionEdits {
  /// One slot for each section, or two if it moves.
  private(set) var slots: [(track: Int, slot: Slot)] = []
  /// For each track, whether the section moves.
  private(set) var isMoved: [Bool]

  init(tracks: Tracks, items: ItemEdits) {
    let runs = (0..<tracks.newCount).compactMap { new in
      tracks.oldSections[new].map {
        MatchedRun(oldSection: 0, oldStart: $0, newSection: 0, newStart: new, count: 1, change: .none)
      }
    }
    // Among equally few moves, prefer to keep the sections whose move would cost another batch. All those bonuses
    // together weigh less than one section.
    let weights = runs.map { run in
      runs.count + 1 + (run.oldStart == run.newStart || items.touches(run.newStart) ? 1 : 0)
    }
    let isKept = heaviestIncreasingSubsequence(keys: runs.map(\.oldStart), weights: weights)
    let moves = runs.indices.filter { !isKept[$0] }.radixSorted { runs[$0].oldStart }
    isMoved = Array(repeating: false, count: tracks.all.count)
    for move in moves { isMoved[runs[move].newStart] = true }

    var list = [Slot]()
    list.appendList(
      oldCount: tracks.ofOldSection.count, newCount: tracks.newCount, arrivals: runs.indices, departures: moves[...],
      runs: runs, isKept: isKept)
    for slot in list {
      let hasOldIndices = slot.role == .deleted || slot.role == .movedOut
      for index in slot.elements { slots.append((hasOldIndices ? tracks.ofOldSection[index] : index, slot)) }
    }
  }

  /// Returns each track's index, if it has one, once the edits up to and including a stage are made.
  func indices(after stage: Int, stages: [Int]) -> [Int?] {
    var indices: [Int?] = Array(repeating: nil, count: stages.count)
    var next = 0
    for (track, slot) in slots where slot.isPresent(edited: stages[track] <= stage) {
      indices[track] = next
      next += 1
    }
    return indices
  }
}
