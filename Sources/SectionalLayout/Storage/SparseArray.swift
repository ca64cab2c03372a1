/// Values by index, where most may be missing. A gapless start is a plain array, and the rest is a dictionary.
struct SparseArray<Element: Sendable>: Sendable {
  var dense: [Element] = []
  private var sparse: [Int: Element] = [:]

  var storedCount: Int { dense.count + sparse.count }
  var isEmpty: Bool { dense.isEmpty && sparse.isEmpty }

  /// The indices that have a value, ascending.
  var storedIndices: [Int] { Array(dense.indices) + sparse.keys.sorted() }

  subscript(index: Int) -> Element? {
    index < dense.count ? dense[index] : sparse[index]
  }

  func contains(_ index: Int) -> Bool { index < dense.count || sparse[index] != nil }

  mutating func set(_ element: Element, at index: Int) {
    if index < dense.count {
      dense[index] = element
    } else if index == dense.count && sparse.isEmpty {
      dense.append(element)
    } else {
      sparse[index] = element
    }
  }

  /// Makes `elements` the end of a gapless array. `filler` closes any gap before them.
  mutating func replace(from start: Int, with elements: [Element], filler: Element) {
    dense += repeatElement(filler, count: max(0, start - dense.count))
    dense.replaceSubrange(start..., with: elements)
  }

  /// Moves the values of kept items to their new indices and drops the others. A `filler` closes all gaps.
  mutating func apply(_ change: ItemCarryOver, filler: Element?) {
    if let filler, sparse.isEmpty, dense.count == change.oldCount {
      change.apply(to: &dense, filler: filler)
      return
    }
    if filler == nil && change.isAppend { return }
    var result = SparseArray()
    if let filler { result.dense = Array(repeating: filler, count: change.newCount) }
    let indices = storedIndices
    for run in change.runs {
      let first = indices.indices.bisect { indices[$0] >= run.oldStart }
      for old in indices[first...].prefix(while: { $0 < run.oldStart + run.count }) {
        if let element = self[old] { result.set(element, at: old - run.oldStart + run.newStart) }
      }
    }
    self = result
  }
}
