extension Range<Int> {
  /// The first index that passes a test which all later ones pass too, or the upper bound. Takes O(log n) tests.
  func bisect(_ passes: (Int) -> Bool) -> Int {
    var low = lowerBound
    var high = upperBound
    while low < high {
      let middle = low + (high - low) / 2
      if passes(middle) { high = middle } else { low = middle + 1 }
    }
    return low
  }
}
