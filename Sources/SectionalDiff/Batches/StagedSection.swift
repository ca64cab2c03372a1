/// The data before an update, or the data after it.
package enum DataSide: Hashable, Sendable {
  case old, new
}

/// Consecutive items of the old or the new data.
package struct StagedRun: Hashable, Sendable {
  package let side: DataSide
  package let section: Int
  package var items: Range<Int>

  package init(side: DataSide, section: Int, items: Range<Int>) {
    self.side = side
    self.section = section
    self.items = items
  }
}

/// A section between two batches, as references into the old and the new data.
package struct StagedSection: Hashable, Sendable {
  /// With `section`, whose supplementary views and layout it shows.
  package let side: DataSide
  package let section: Int
  /// Where its items come from. No run is empty.
  package private(set) var runs: [StagedRun]

  package init(side: DataSide, section: Int, runs: [StagedRun]) {
    self.side = side
    self.section = section
    self.runs = runs
  }

  /// Creates a section that is one of the old or the new data, whole.
  package init(side: DataSide, section: Int, count: Int) {
    let whole = StagedRun(side: side, section: section, items: 0..<count)
    self.init(side: side, section: section, runs: count > 0 ? [whole] : [])
  }

  mutating func append(_ run: StagedRun) {
    if let last = runs.last, last.side == run.side, last.section == run.section,
      last.items.upperBound == run.items.lowerBound
    {
      runs[runs.count - 1].items = last.items.lowerBound..<run.items.upperBound
    } else {
      runs.append(run)
    }
  }
}
