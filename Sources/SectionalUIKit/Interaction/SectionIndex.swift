#if canImport(UIKit)
  import Sectional
  import UIKit

  /// Answers for the index at the screen's edge. Apple does not say when UIKit asks for its titles again, so they may
  /// be older than the data.
  @MainActor
  final class SectionIndex {
    private let staged: StagedContent
    private var shownTitles: [String] = []
    private var mayBeOutdated: Bool = false

    init(staged: StagedContent) { self.staged = staged }

    func takeTitles() -> [String]? {
      shownTitles = staged.sections.indexTitles.map(\.title)
      return shownTitles.isEmpty ? nil : shownTitles
    }

    /// An entry whose section has gone leads to the next one that is still there.
    func indexPath(forEntry index: Int) -> IndexPath {
      let entries = staged.sections.indexTitles
      if entries.map(\.title) == shownTitles, entries.indices.contains(index) { return entries[index].indexPath }
      let next = shownTitles.dropFirst(max(0, index)).lazy.compactMap { title in entries.first { $0.title == title } }
      return (next.first ?? entries.last)?.indexPath ?? [0, 0]
    }

    func dataDidChange() { mayBeOutdated = true }

    /// Whether only a reload would bring the titles up to date. One would end the reader's typing, so it waits for that.
    func needsReload(in collectionView: UICollectionView) -> Bool {
      guard mayBeOutdated else { return false }
      let isOutdated = staged.sections.indexTitles.map(\.title) != shownTitles
      mayBeOutdated = isOutdated && collectionView.holdsFirstResponder
      return isOutdated && !mayBeOutdated
    }
  }

  extension UIView {
    fileprivate var holdsFirstResponder: Bool { isFirstResponder || subviews.contains(where: \.holdsFirstResponder) }
  }
#endif
