/// Pairs most items of two versions of a section by comparing ids side by side, which costs far less than hashing.
///
/// The walk is only a short cut: what it skips is hashed afterwards, and the planner chooses the moves.
/// Its steps are always inlined, since the caller's closures otherwise stay calls, which takes four times as long.
@usableFromInline
struct InStepWalk {
  @usableFromInline let oldSection: Int
  @usableFromInline let newSection: Int
  /// The items not yet visited.
  @usableFromInline var old: Range<Int>
  @usableFromInline var new: Range<Int>
  /// The items skipped, in order.
  @usableFromInline private(set) var oldGaps: [Range<Int>] = []
  @usableFromInline private(set) var newGaps: [Range<Int>] = []

  @usableFromInline
  init(oldSection: Int, oldCount: Int, newSection: Int, newCount: Int) {
    self.oldSection = oldSection
    self.newSection = newSection
    old = 0..<oldCount
    new = 0..<newCount
  }

  /// Visits every item of the two versions.
  @inlinable @inline(__always)
  mutating func run<Item, ID: Equatable>(
    old oldItems: [Item], new newItems: [Item], changeOfCopy: ItemChange?, into matches: inout [MatchedRun],
    id: (Item) -> ID, change: (Item, Item) -> ItemChange
  ) {
    oldItems.withUnsafeBufferPointer { oldItems in
      newItems.withUnsafeBufferPointer { newItems in
        let copies = changeOfCopy.map {
          Copies(
            change: $0, old: UnsafeRawBufferPointer(oldItems), new: UnsafeRawBufferPointer(newItems),
            size: MemoryLayout<Item>.size, stride: MemoryLayout<Item>.stride)
        }
        run(
          into: &matches, copies: copies, isSame: { id(oldItems[$0]) == id(newItems[$1]) },
          change: { change(oldItems[$0], newItems[$1]) })
      }
    }
  }

  /// Both closures take an old and a new index.
  ///
  /// - Complexity: O(*n*): each search is paid for by the items that it skips.
  @inlinable @inline(__always)
  mutating func run(
    into matches: inout [MatchedRun], copies: Copies?, isSame: (Int, Int) -> Bool, change: (Int, Int) -> ItemChange
  ) {
    var end = [MatchedRun]()
    pair(direction: 1, copies: copies, isSame: isSame, change: change) { matches.extend(with: $0) }
    pair(direction: -1, copies: copies, isSame: isSame, change: change) { end.append($0) }
    // Doubling the stride finds the way back into step after a long insertion or deletion.
    var stride = 1
    while !old.isEmpty, !new.isEmpty {
      if !skipToMatch(within: 2 * stride + 2, isSame: isSame) { skip(old: stride, new: stride) }
      let unvisited = new.count
      pair(direction: 1, copies: copies, isSame: isSame, change: change) { matches.extend(with: $0) }
      stride = new.count < unvisited ? 1 : 2 * stride
    }
    skip(old: old.count, new: new.count)
    for run in end.reversed() { matches.extend(with: run) }
  }

  /// Pairs items for as long as their ids agree: from the start of what is left in direction 1, from its end in -1.
  @inlinable @inline(__always)
  mutating func pair(
    direction: Int, copies: Copies?, isSame: (Int, Int) -> Bool, change: (Int, Int) -> ItemChange,
    found: (MatchedRun) -> Void
  ) {
    var oldIndex = direction > 0 ? old.lowerBound : old.upperBound - 1
    var newIndex = direction > 0 ? new.lowerBound : new.upperBound - 1
    var remaining = min(old.count, new.count)
    var runCount = 0
    var runChange: ItemChange = .none
    while remaining > 0 {
      var count = copies?.count(old: oldIndex, new: newIndex, direction: direction, limit: remaining) ?? 0
      let next: ItemChange
      if count > 0, let copies {
        next = copies.change
      } else {
        guard isSame(oldIndex, newIndex) else { break }
        count = 1
        next = change(oldIndex, newIndex)
      }
      if runCount > 0, next != runChange {
        found(take(runCount, direction: direction, change: runChange))
        runCount = 0
      }
      runChange = next
      runCount += count
      remaining -= count
      oldIndex += direction * count
      newIndex += direction * count
    }
    if runCount > 0 { found(take(runCount, direction: direction, change: runChange)) }
  }

  /// Looks ahead on each side for the other side's next item, and skips to the nearer find.
  @inlinable @inline(__always)
  mutating func skipToMatch(within reach: Int, isSame: (Int, Int) -> Bool) -> Bool {
    for distance in 1...reach {
      if distance < old.count, isSame(old.lowerBound + distance, new.lowerBound) {
        skip(old: distance, new: 0)
        return true
      }
      if distance < new.count, isSame(old.lowerBound, new.lowerBound + distance) {
        skip(old: 0, new: distance)
        return true
      }
    }
    return false
  }

  @usableFromInline
  mutating func skip(old oldCount: Int, new newCount: Int) {
    if oldCount > 0 { oldGaps.append(old.prefix(oldCount)) }
    if newCount > 0 { newGaps.append(new.prefix(newCount)) }
    old = old.dropFirst(oldCount)
    new = new.dropFirst(newCount)
  }

  /// Removes a run from the start or the end of what is left.
  @usableFromInline
  mutating func take(_ count: Int, direction: Int, change: ItemChange) -> MatchedRun {
    let oldStart = direction > 0 ? old.lowerBound : old.upperBound - count
    let newStart = direction > 0 ? new.lowerBound : new.upperBound - count
    old = direction > 0 ? old.dropFirst(count) : old.dropLast(count)
    new = direction > 0 ? new.dropFirst(count) : new.dropLast(count)
    return MatchedRun(
      oldSection: oldSection, oldStart: oldStart, newSection: newSection, newStart: newStart, count: count,
      change: change)
  }
}
