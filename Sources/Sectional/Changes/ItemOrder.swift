import Foundation

/// The most items that an update leaves in their order, whatever becomes of the sections around them.
struct ItemOrder {
  private let correspondence: Correspondence
  /// One for each run.
  private var isInOrder: [Bool]

  /// - Complexity: O(r log r) for r runs.
  init(_ correspondence: Correspondence, movedItem: IndexPath?) {
    self.correspondence = correspondence
    let runs = correspondence.runs
    if let moved = movedItem.flatMap(correspondence.runIndex) {
      isInOrder = runs.indices.map { $0 != moved }
      return
    }
    // The runs in new order, by their old positions.
    let keys = runs.indices.sorted {
      (runs[$0].newSection, runs[$0].newStart) < (runs[$1].newSection, runs[$1].newStart)
    }
    // A bound on the weights keeps their sum from overflowing.
    let members = heaviestIncreasingSubsequence(keys: keys, weights: keys.map { min(runs[$0].count, 1 << 30) })
    isInOrder = members
    for (run, isMember) in zip(keys, members) { isInOrder[run] = isMember }
  }

  func keeps(_ old: IndexPath) -> Bool {
    !correspondence.oldSections.contains(old.section) || correspondence.runIndex(of: old).map { isInOrder[$0] } == true
  }

  /// The old index path of the nearest item before `old` that keeps its order, if the update's sections have one.
  func lastKept(before old: IndexPath) -> IndexPath? {
    guard let index = isInOrder[..<correspondence.runCount(through: old)].lastIndex(of: true) else { return nil }
    let run = correspondence.runs[index]
    return min(old, [correspondence.firstSection + run.oldSection, run.oldItems.upperBound - 1])
  }

  /// The old index path of the nearest item after `old` that keeps its order, if the update's sections have one.
  func firstKept(after old: IndexPath) -> IndexPath? {
    guard let index = isInOrder[correspondence.runCount(through: old)...].firstIndex(of: true) else { return nil }
    return [correspondence.firstSection + correspondence.runs[index].oldSection, correspondence.runs[index].oldStart]
  }
}
