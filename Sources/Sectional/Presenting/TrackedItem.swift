import Foundation

/// An item and its section's closures, kept so that it can be told of its end when the data no longer holds it.
@MainActor
struct TrackedItem {
  private let item: AnyItem
  private let behavior: SectionBehavior

  /// Returns `nil` if there is no such item or nobody listens.
  init?(at indexPath: IndexPath, in sections: [AnySection]) {
    guard sections.indices.contains(indexPath.section) else { return nil }
    behavior = sections[indexPath.section].behavior
    guard !behavior.handlers.isEmpty, let item = sections[indexPath.section].item(at: indexPath.item) else {
      return nil
    }
    self.item = item
  }

  func send(_ event: ItemEvent) { behavior.send(event, item) }
}
