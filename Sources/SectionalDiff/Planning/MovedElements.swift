import Foundation

/// The sections and items that a plan moves, by their old indices, whichever batch moves them.
package struct MovedElements {
  private var sections: Set<Int> = []
  private var items: IndexPathList = []

  package init() {}

  init(_ timeline: Timeline) {
    let tracks = timeline.tracks
    sections = Set(tracks.all.filter { timeline.sections.isMoved[$0] }.compactMap { tracks.oldSections[$0] })
    for move in timeline.items.moves {
      items.append(section: timeline.items.runs[move].oldSection, items: timeline.items.runs[move].oldItems)
    }
  }

  package func contains(section: Int) -> Bool { sections.contains(section) }

  /// Returns whether an item moves, by itself or with its section.
  package func contains(_ indexPath: IndexPath) -> Bool { contains(section: indexPath[0]) || items.contains(indexPath) }
}
