import Foundation

/// A change of data that a model has made and that whoever shows it must follow.
@MainActor
package struct CollectionUpdate {
  package let correspondence: Correspondence
  /// `nil` for a reload.
  package let batches: [UpdatePlan.Batch]?
  /// The old items and sections that move. The reader's place does not follow them.
  package var moved: MovedElements = .init()
}

/// Shows a model's sections: the headless screen, or a collection view.
@MainActor
package protocol CollectionPresenter: AnyObject {
  /// Follows a change. The model already holds the new sections.
  func present(_ update: CollectionUpdate, selection: Selection)

  /// Follows a change of the selection or the highlight.
  func show(_ selection: Selection)

  /// Follows a change of the viewport, the configuration or, with `outdatingSizes`, of how sizes are measured.
  func settingsDidChange(outdatingSizes: Bool)

  /// Follows a change of the empty state.
  func showEmptyState()

  /// Scrolls to an item that exists; with no position, just far enough to show it.
  func scrollToItem(at indexPath: IndexPath, position: ScrollAlignment?)
}
