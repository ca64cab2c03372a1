extension [Int] {
  /// Sorts by a key that is never negative, keeping equal keys in order.
  ///
  /// Comparison sorts took half the time of planning a shuffle.
  ///
  /// - Complexity: O(*n*) for each digit of the largest key. A digit has up to 11 bits.
  @inline(__always)
  func radixSorted(by key: (Int) -> Int) -> [Int] {
    if zip(self, dropFirst()).allSatisfy({ key($0) <= key($1) }) { return self }

    let digitWidth = Swift.min(11, Int.bitWidth - count.leadingZeroBitCount)
    let mask = (1 << digitWidth) - 1
    let keyWidth = Int.bitWidth - reduce(0) { $0 | key($1) }.leadingZeroBitCount
    var elements = self
    var sorted = self
    for shift in Swift.stride(from: 0, to: keyWidth, by: digitWidth) {
      var starts = Array(repeating: 0, count: mask + 2)
      for element in self { starts[1 + ((key(element) &>> shift) & mask)] += 1 }
      for digit in 0...mask { starts[digit + 1] += starts[digit] }
      for element in elements {
        let digit = (key(element) &>> shift) & mask
        sorted[starts[digit]] = element
        starts[digit] += 1
      }
      Swift.swap(&elements, &sorted)
    }
    return elements
  }
}
