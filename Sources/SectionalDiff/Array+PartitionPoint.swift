extension Array {
  /// The first index whose element passes `test`, which must pass all later ones too; `endIndex` if none does.
  ///
  /// - Complexity: O(log n).
  @inlinable
  package func partitionPoint(_ test: (Element) -> Bool) -> Int {
    var low = 0
    var high = count
    while low < high {
      let middle = (low + high) / 2
      if test(self[middle]) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}
