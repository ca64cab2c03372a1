import Foundation

extension UpdateBatch {
  /// Returns the same changes in a collection that has `count` more sections before these.
  package func offsettingSections(by count: Int) -> Self {
    guard count != 0 else { return self }
    func offset(_ indexPath: IndexPath) -> IndexPath { [indexPath[0] + count, indexPath[1]] }
    func offset(_ list: IndexPathList) -> IndexPathList {
      list.runs.reduce(into: IndexPathList()) { $0.append(section: $1.section + count, items: $1.items) }
    }
    var batch = self
    batch.deleteSections = deleteSections.map { $0 + count }
    batch.insertSections = insertSections.map { $0 + count }
    batch.moveSections = moveSections.map { BatchMove(from: $0.from + count, to: $0.to + count) }
    batch.deleteItems = offset(deleteItems)
    batch.insertItems = offset(insertItems)
    batch.moveItems = moveItems.map { BatchMove(from: offset($0.from), to: offset($0.to)) }
    batch.reconfigureItems = offset(reconfigureItems)
    batch.reloadItems = offset(reloadItems)
    batch.refreshSupplementaries = refreshSupplementaries.map { $0 + count }
    return batch
  }
}
