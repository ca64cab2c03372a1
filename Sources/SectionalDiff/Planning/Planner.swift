/// Turns matches into batches that `UICollectionView` accepts.
package enum Planner {
  /// Plans an update with the fewest moves: usually one batch for structure, then one for content.
  ///
  /// `runs` may come in any order, and `refreshedSections` are new indices. No batch is empty, and the last one's
  /// result is the new data.
  ///
  /// - Complexity: O(*n* log *n*) in runs, sections and moved items. Items that do not move are never enumerated.
  package static func plan(
    oldCounts: [Int], newCounts: [Int], oldSectionOfNew: [Int?], runs: [MatchedRun], refreshedSections: [Int]
  ) -> [UpdateBatch<[StagedSection]>] {
    let timeline = Timeline(
      oldCounts: oldCounts, newCounts: newCounts, oldSectionOfNew: oldSectionOfNew, runs: runs)
    let refreshed = Set(refreshedSections.filter { !timeline.tracks.isInserted($0) })

    var content = UpdateBatch<Int>(result: .max)
    content.refreshSupplementaries = refreshed.sorted()
    for run in timeline.items.runs {
      switch run.change {
      case .none: break
      case .reconfigure: content.reconfigureItems.append(section: run.newSection, items: run.newItems)
      case .reload: content.reloadItems.append(section: run.newSection, items: run.newItems)
      }
    }

    let batches = timeline.batches + (content.isEmpty ? [] : [content])
    let newData = newCounts.enumerated().map { StagedSection(side: .new, section: $0, count: $1) }
    return batches.enumerated().map { index, batch in
      batch.withResult(index == batches.count - 1 ? newData : timeline.data(after: batch.result, refreshed: refreshed))
    }
  }
}
