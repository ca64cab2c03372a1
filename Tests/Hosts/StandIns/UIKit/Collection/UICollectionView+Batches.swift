extension UICollectionView {
  public func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
    guard !isBusy else { return violations.append(.updateDuringUpdate) }
    if isDraggingItem { violations.append(.updateDuringDrag) }
    if window == nil || bounds.isEmpty { violations.append(.batchWhileOffScreen) }
    layoutIfNeeded()
    let old = sections
    if reportedCounts != old.map(\.items.count) { violations.append(.wrongItemCount) }
    isBusy = true
    defer { isBusy = false }
    openBatch = Batch(isAnimated: UIView.areAnimationsEnabled)
    updates?()
    guard let batch = openBatch.take() else { return }
    batches.append(batch)
    let counts = reportedCounts
    let violation = batch.violation(oldCounts: old.map(\.items.count), newCounts: counts)
    violations += [violation].compactMap { $0 }
    loadedSections = violation == nil ? batch.applied(to: old, newCounts: counts) : nil
    for section in sections where !behavior.carouselKeepsOffset { section.carouselOffset = -.infinity }
    if behavior.asksForIndexAfterBatches { indexTitles = dataSource?.indexTitles(for: self) ?? [] }
    collectionViewLayout.forgetFrames()
    adoptContentSize()
    contentOffset = collectionViewLayout.targetContentOffset(forProposedContentOffset: contentOffset)
    updateVisibleViews(
      reconfiguring: violation == nil ? batch.reconfigured.map { old[$0.section].items[$0.item] } : [],
      endsDisplayLater: batch.isAnimated && behavior.endsDisplayAfterAnimation)
    completions += [completion].compactMap { $0 }
  }

  public func insertSections(_ sections: IndexSet) { edit { $0.insertedSections += sections } }
  public func deleteSections(_ sections: IndexSet) { edit { $0.deletedSections += sections } }
  public func reloadSections(_ sections: IndexSet) { edit { $0.reloadedSections += sections } }
  public func moveSection(_ section: Int, toSection newSection: Int) {
    edit { $0.movedSections.append((section, newSection)) }
  }
  public func insertItems(at indexPaths: [IndexPath]) { edit { $0.inserted += indexPaths } }
  public func deleteItems(at indexPaths: [IndexPath]) { edit { $0.deleted += indexPaths } }
  public func reloadItems(at indexPaths: [IndexPath]) { edit { $0.reloaded += indexPaths } }
  public func moveItem(at indexPath: IndexPath, to newIndexPath: IndexPath) {
    edit { $0.moved.append((indexPath, newIndexPath)) }
  }

  @available(iOS 15.0, *)
  public func reconfigureItems(at indexPaths: [IndexPath]) { edit { $0.reconfigured += indexPaths } }

  private func edit(_ change: (inout Batch) -> Void) {
    guard var batch = openBatch else { return violations.append(.editOutsideBatch) }
    change(&batch)
    openBatch = batch
  }
}
