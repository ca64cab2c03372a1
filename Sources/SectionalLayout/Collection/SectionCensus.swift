/// What a collection knows of all its sections together, kept up as they come and go.
struct SectionCensus: Sendable {
  /// The sections that have a gap to their neighbours.
  private(set) var spacedCount: Int = 0
  /// The sections that show, and would add a margin as the first or the last.
  private(set) var countWithMargins: Int = 0
  /// The highest `zIndex` of the elements that are not pinned.
  private(set) var highestZIndex: Int = 0
  private var countAtHighest: Int = 0

  init(_ sections: [SectionGeometry] = []) { count(sections.indices, of: sections, as: 1) }

  /// Whether the last section with the highest `zIndex` has gone, so that all have to be counted again.
  var isOutdated: Bool { highestZIndex > 0 && countAtHighest == 0 }

  /// Counts sections in with a weight of 1, or out with -1.
  mutating func count(_ range: Range<Int>, of sections: [SectionGeometry], as weight: Int) {
    for index in range {
      let plan = sections[index].plan
      let zIndex = plan.highestZIndex
      if !plan.hidesWhenEmpty || !sections[index].isHidden { spacedCount += weight }
      if plan.listFrame.hasMargins, sections[index].isShown { countWithMargins += weight }
      if zIndex > highestZIndex {
        highestZIndex = zIndex
        countAtHighest = 0
      }
      if zIndex == highestZIndex { countAtHighest += weight }
    }
  }
}
