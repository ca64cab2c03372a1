/// Puts each structural edit in a stage, so that no stage holds a combination that `UICollectionView` refuses.
///
/// - A section is inserted before items move into it, and deleted after items move out of it.
/// - A section moves in another stage than its items change in.
/// - No section moves to the index that it has.
struct Schedule {
  private typealias Crossing = (source: Int, target: Int)

  /// For each track, when the section is inserted, deleted or moved.
  private(set) var sectionStages: [Int]
  /// For each track, when its items change. A move between two sections takes the earlier of their stages.
  private let itemStages: [Int]
  private let tracks: Tracks

  init(tracks: Tracks, sections: SectionEdits, items: ItemEdits) {
    let crossings: [Crossing] = items.moves
      .map { (tracks.ofOldSection[items.runs[$0].oldSection], items.runs[$0].newSection) }
      .filter { $0.source != $0.target }
    let donors = Set(crossings.lazy.map(\.source).filter(tracks.isDeleted))
    let needsStages =
      !donors.isEmpty || crossings.contains { tracks.isInserted($0.target) }
      || tracks.all.contains { sections.isMoved[$0] && items.touches($0) }
    let early = Self.earlyTracks(donors: donors, crossings: crossings, isMoved: sections.isMoved)
    // Items cannot go early into a section that has yet to be inserted: then the donors wait for a third stage.
    let canGoEarly = !crossings.contains { early.contains($0.source) && tracks.isInserted($0.target) }

    self.tracks = tracks
    itemStages = tracks.all.map { !needsStages || (canGoEarly && early.contains($0)) ? 0 : 1 }
    sectionStages = Array(repeating: 0, count: tracks.all.count)
    for track in canGoEarly ? early : donors { sectionStages[track] = itemStages[track] + 1 }
    if sections.isMoved.contains(true) { postponeMovesInPlace(sections: sections, items: items) }
  }

  /// The stages, of which some may be empty.
  var stages: ClosedRange<Int> { 0...max(sectionStages.max() ?? 0, itemStages.max() ?? 0) }

  /// Returns when the edit of an item slot is made.
  func stage(of slot: Slot, in track: Int, runs: [MatchedRun]) -> Int {
    switch slot.role {
    case .movedOut, .movedIn:
      min(itemStages[tracks.ofOldSection[runs[slot.run].oldSection]], itemStages[runs[slot.run].newSection])
    case .kept, .deleted, .inserted:
      tracks.isInserted(track) || tracks.isDeleted(track) ? sectionStages[track] : itemStages[track]
    }
  }

  /// Returns the sections whose items must change first for the donors to go in the second stage: the donors, and
  /// each moving section that trades items with one of these, since it has only one stage for all of its items.
  private static func earlyTracks(donors: Set<Int>, crossings: [Crossing], isMoved: [Bool]) -> Set<Int> {
    var movingPartners = [Int: [Int]]()
    for (source, target) in crossings {
      if isMoved[target] { movingPartners[source, default: []].append(target) }
      if isMoved[source] { movingPartners[target, default: []].append(source) }
    }
    var early = donors
    var pending = Array(donors)
    while let track = pending.popLast() {
      for partner in movingPartners[track] ?? [] where early.insert(partner).inserted { pending.append(partner) }
    }
    return early
  }

  /// Delays each move that would end at the index where it starts, as X's does from `A B X C D` to `C D X A B`.
  ///
  /// This ends: every move passes a kept section, so in a stage of nothing but moves some index changes.
  private mutating func postponeMovesInPlace(sections: SectionEdits, items: ItemEdits) {
    var stage = 0
    var attempts = 0
    while stages.contains(stage) {
      let before = sections.indices(after: stage - 1, stages: sectionStages)
      let after = sections.indices(after: stage, stages: sectionStages)
      let moves = tracks.all.filter { sections.isMoved[$0] && sectionStages[$0] == stage }
      var delayed = moves.filter { before[$0] == after[$0] }
      guard !delayed.isEmpty else {
        stage = stage + 1
        attempts = 0
        continue
      }
      // A delay shifts other moves, which may then end in place too. Halving the rest keeps such a chain short.
      attempts += 1
      if attempts > 3 {
        let rest = moves.filter { before[$0] != after[$0] }
        delayed += rest.suffix(rest.count / 2)
      }
      for track in delayed {
        sectionStages[track] += itemStages[track] == stage + 1 && items.touches(track) ? 2 : 1
      }
    }
  }
}
