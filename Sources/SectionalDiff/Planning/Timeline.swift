import Foundation

/// The structural edits of an update in their stages, from which each batch and the data after it are read off.
struct Timeline {
  let tracks: Tracks
  let items: ItemEdits
  let sections: SectionEdits
  private let schedule: Schedule

  init(oldCounts: [Int], newCounts: [Int], oldSectionOfNew: [Int?], runs: [MatchedRun]) {
    tracks = Tracks(oldCount: oldCounts.count, oldSectionOfNew: oldSectionOfNew)
    items = ItemEdits(oldCounts: oldCounts, newCounts: newCounts, tracks: tracks, runs: runs)
    sections = SectionEdits(tracks: tracks, items: items)
    schedule = Schedule(tracks: tracks, sections: sections, items: items)
  }

  /// The batches that are not empty, each with its stage as its result.
  var batches: [UpdateBatch<Int>] {
    schedule.stages.map(batch).filter { !$0.isEmpty }
  }

  /// Returns the data after a stage. Changed items and the `refreshed` sections still show their old side.
  func data(after stage: Int, refreshed: Set<Int>) -> [StagedSection] {
    sections.slots.filter { $0.slot.isPresent(edited: schedule.sectionStages[$0.track] <= stage) }.map { track, _ in
      let old = tracks.isDeleted(track) || refreshed.contains(track) ? tracks.oldSections[track] : nil
      var section = StagedSection(side: old == nil ? .new : .old, section: old ?? track, runs: [])
      for slot in items.slots(of: track)
      where slot.isPresent(edited: schedule.stage(of: slot, in: track, runs: items.runs) <= stage) {
        section.append(source(of: slot, in: track))
      }
      return section
    }
  }

  private func source(of slot: Slot, in track: Int) -> StagedRun {
    switch slot.role {
    case .deleted, .movedOut:
      StagedRun(side: .old, section: tracks.oldSections[track] ?? track, items: slot.elements)
    case .kept where items.runs[slot.run].change != .none, .movedIn where items.runs[slot.run].change != .none:
      StagedRun(side: .old, section: items.runs[slot.run].oldSection, items: items.runs[slot.run].oldItems)
    case .kept, .movedIn, .inserted:
      StagedRun(side: .new, section: track, items: slot.elements)
    }
  }

  private func batch(of stage: Int) -> UpdateBatch<Int> {
    let before = sections.indices(after: stage - 1, stages: schedule.sectionStages)
    let after = sections.indices(after: stage, stages: schedule.sectionStages)
    var batch = UpdateBatch(result: stage)
    var moves = ItemMoves(runCount: items.moves.isEmpty ? 0 : items.runs.count)
    for (track, slot) in sections.slots {
      let isEdited = slot.role != .kept && schedule.sectionStages[track] == stage
      switch (before[track], after[track]) {
      case (let from?, nil):
        batch.deleteSections.append(from)
      case (nil, let to?):
        batch.insertSections.append(to)
      case (let from?, let to?) where isEdited:
        if slot.role == .movedIn { batch.moveSections.append(BatchMove(from: from, to: to)) }
      case (let from?, let to?) where slot.isPresent(edited: schedule.sectionStages[track] < stage):
        addItemEdits(of: track, at: BatchMove(from: from, to: to), to: &batch, moves: &moves)
      default:
        break
      }
    }
    batch.moveItems = moves.all
    return batch
  }

  private func addItemEdits(
    of track: Int, at section: BatchMove<Int>, to batch: inout UpdateBatch<Int>, moves: inout ItemMoves
  ) {
    var before = 0
    var after = 0
    for slot in items.slots(of: track) {
      let stage = schedule.stage(of: slot, in: track, runs: items.runs)
      let count = slot.elements.count
      if stage == batch.result {
        switch slot.role {
        case .kept: break
        case .deleted: batch.deleteItems.append(section: section.from, items: before..<before + count)
        case .inserted: batch.insertItems.append(section: section.to, items: after..<after + count)
        case .movedOut: moves.sources[slot.run] = (section.from, before)
        case .movedIn: moves.targets.append((slot.run, section.to, after..<after + count))
        }
      }
      if slot.isPresent(edited: stage < batch.result) { before += count }
      if slot.isPresent(edited: stage <= batch.result) { after += count }
    }
  }
}

/// Joins the two ends of each moved run, which a pass over the slots meets in either order.
private struct ItemMoves {
  var sources: [(section: Int, start: Int)]
  var targets: [(run: Int, section: Int, items: Range<Int>)] = []

  init(runCount: Int) {
    sources = Array(repeating: (0, 0), count: runCount)
  }

  var all: [BatchMove<IndexPath>] {
    var moves = [BatchMove<IndexPath>]()
    moves.reserveCapacity(targets.count)
    for (run, section, items) in targets {
      for (offset, item) in items.enumerated() {
        moves.append(BatchMove(from: [sources[run].section, sources[run].start + offset], to: [section, item]))
      }
    }
    return moves
  }
}
