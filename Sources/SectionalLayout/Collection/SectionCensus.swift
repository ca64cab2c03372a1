/// What a collection knows of all its sections together, kept up as they come and go.
struct SectionCensus: Sendable {
  /// The sections that have a gap to their neighbours.
  private(set) var spacedCount: Int = 0
  /// The sections that show, and would add a margin as the first or the last.
  private(set) var countWithMargins: Int = 0
  /// The highest `zIndex` of the elements that are not pinned.
  private(set) var highestZIndex: Int = 0
  private var countAtHighest: Int = 0

  init(_ sections: [SectionGeometry] = []) {
    for index in sections.indices { add(sections[index]) }
  }

  /// Whether the last section with the highest `zIndex` has gone, so that all have to be counted again.
  var isOutdated: Bool { highestZIndex > 0 && countAtHighest == 0 }

  mutating func add(_ section: SectionGeometry) {
    if !section.isHidden { spacedCount += 1 }
    if section.plan.listFrame.hasMargins, section.isShown { countWithMargins += 1 }
    if section.highestZIndex > highestZIndex {
      highestZIndex = section.highestZIndex
      countAtHighest = 0
    }
    if section.highestZIndex == highestZIndex { countAtHighest += 1 }
  }

  mutating func remove(_ section: SectionGeometry) {
    if !section.isHidden { spacedCount -= 1 }
    if section.plan.listFrame.hasMargins, section.isShown { countWithMargins -= 1 }
    if section.highestZIndex == highestZIndex { countAtHighest -= 1 }
  }
}
