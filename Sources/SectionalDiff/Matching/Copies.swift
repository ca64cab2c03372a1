/// Recognises new items that are bit-for-bit copies of old ones, as most are after an edit of an array.
///
/// A copy has the id of its original, so finding one takes no call into the item's type. That is what keeps a diff
/// fast where the compiler could not specialise it. Equal items whose bits differ are simply compared as usual.
@usableFromInline
struct Copies {
  /// What the cell of a copy needs.
  @usableFromInline let change: ItemChange
  private let old: UnsafeRawBufferPointer
  private let new: UnsafeRawBufferPointer
  private let size: Int
  private let stride: Int

  @usableFromInline
  init(change: ItemChange, old: UnsafeRawBufferPointer, new: UnsafeRawBufferPointer, size: Int, stride: Int) {
    self.change = change
    self.old = old
    self.new = new
    self.size = size
    self.stride = stride
  }

  /// Counts the copies in a row from a pair of indices on, in a direction of 1 or -1. All `limit` pairs must exist.
  @usableFromInline
  func count(old oldIndex: Int, new newIndex: Int, direction: Int, limit: Int) -> Int {
    guard var oldItem = old.baseAddress?.advanced(by: oldIndex * stride),
      var newItem = new.baseAddress?.advanced(by: newIndex * stride)
    else { return 0 }
    let step = direction * stride
    for count in 0..<limit {
      guard areIdentical(oldItem, newItem) else { return count }
      oldItem += step
      newItem += step
    }
    return limit
  }

  /// A call to `memcmp` for each item would take longer than the comparison.
  private func areIdentical(_ first: UnsafeRawPointer, _ second: UnsafeRawPointer) -> Bool {
    var offset = 0
    while offset + 8 <= size {
      if (first + offset).loadUnaligned(as: UInt64.self) != (second + offset).loadUnaligned(as: UInt64.self) {
        return false
      }
      offset += 8
    }
    while offset < size {
      if (first + offset).load(as: UInt8.self) != (second + offset).load(as: UInt8.self) { return false }
      offset += 1
    }
    return true
  }
}
