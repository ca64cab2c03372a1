import Foundation

/// Makes sure that each end of a section asks for the next page once.
@MainActor
struct PagingTracker {
  /// The most rows, such as a spinner, that may stay at an end while pages arrive before them.
  private static let trailingRowLimit: Int = 3

  /// The last item of each section at the time that it asked.
  private var announcedEnds: Set<IndexPath> = []

  var isEmpty: Bool { announcedEnds.isEmpty }

  /// Follows an update that `content` has taken.
  mutating func follow(_ correspondence: Correspondence, in content: CollectionContent) {
    guard !isEmpty else { return }
    announcedEnds = Set(
      announcedEnds.compactMap { correspondence.fate(of: $0)?.indexPath }.filter { end in
        end.item == content.sections[end.section].numberOfElements - 1
          && !pageHasArrived(before: end, correspondence, in: content)
      })
  }

  mutating func dueActions(showing elements: some Sequence<LayoutElement>, of content: CollectionContent) -> [() ->
    Void]
  {
    elements.compactMap { element in
      guard element.category == .cell, let section = element.section,
        let nearEnd = content.sections[section].behavior.nearEnd
      else { return nil }
      let last = content.sections[section].numberOfElements - 1
      let isDue = last - element.item < nearEnd.threshold && announcedEnds.insert([section, last]).inserted
      return isDue ? nearEnd.action : nil
    }
  }

  private func pageHasArrived(before end: IndexPath, _ correspondence: Correspondence, in content: CollectionContent)
    -> Bool
  {
    // A spinner that has a section to itself waits for the sections before it.
    let earlier = sequence(first: end) { content.item(beside: $0, step: -1) }.dropFirst()
      .prefix { $0.section == end.section || end.item == 0 }
    let tail = Array(earlier.prefix(Self.trailingRowLimit + 1))
    guard let distance = tail.prefix(Self.trailingRowLimit).firstIndex(where: correspondence.isInserted) else {
      return false
    }
    // One item at the top of a short section is no page.
    return distance == 0 || distance < tail.count - 1
  }
}
