import Foundation

/// Something that happens to an item.
package enum ItemEvent {
  case select, deselect, highlight, unhighlight, willDisplay, didEndDisplay, prefetch, cancelPrefetch
}

typealias PagingHook = (threshold: Int, action: () -> Void)

/// A section's closures, with the item type erased.
package struct SectionBehavior {
  enum ActionPlace: Hashable {
    case contextMenu
    case swipe(SwipeEdge)
  }

  var handlers: [ItemEvent: [(AnyItem) -> Void]] = [:]
  var actions: [ActionPlace: (AnyItem) -> [ItemAction]] = [:]
  /// Each returns whether it has taken the action.
  var actionHandlers: [(ActionEvent<AnyHashable, AnyItem>) -> Bool] = []
  var keepsSelection: Bool = true
  var shouldSelect: ((AnyItem) -> Bool)?
  var canMove: ((AnyItem) -> Bool)?
  var didMove: ((ItemMove<AnyItem>) -> Void)?
  var nearStart: PagingHook?
  var nearEnd: PagingHook?
  var preview: ((AnyItem) -> AnySupplementary?)?
  var indexTitle: String?

  var hasSwipeActions: Bool { actions.keys.contains { $0 != .contextMenu } }
  var prefetches: Bool { observes(.prefetch) || observes(.cancelPrefetch) }

  package func observes(_ event: ItemEvent) -> Bool { handlers[event] != nil }

  package func send(_ event: ItemEvent, _ item: AnyItem) {
    for handler in handlers[event] ?? [] { handler(item) }
  }
}
