/// The columns of a waterfall with the shortest on top, and the first of them on a tie (rule 43).
struct ColumnHeap: Sendable {
  struct Column: Sendable {
    /// Where its next item starts, in pixels.
    var next: Double
    let index: Int

    func precedes(_ other: Column) -> Bool { next < other.next || (next == other.next && index < other.index) }
  }

  private var columns: [Column]

  init(count: Int) { columns = (0..<count).map { Column(next: 0, index: $0) } }

  /// Lengthens the shortest column, and returns it as it was.
  /// - Complexity: O(log columns).
  mutating func extendShortest(by advance: Double) -> Column {
    let shortest = columns[0]
    let extended = Column(next: shortest.next + advance, index: shortest.index)
    var hole = 0
    var child = 1
    while child < columns.count {
      if child + 1 < columns.count, columns[child + 1].precedes(columns[child]) { child += 1 }
      guard columns[child].precedes(extended) else { break }
      columns[hole] = columns[child]
      hole = child
      child = 2 * child + 1
    }
    columns[hole] = extended
    return shortest
  }
}
