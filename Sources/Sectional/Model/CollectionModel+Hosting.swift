import Foundation

extension CollectionModel {
  /// Runs a callback of a collection view that is in the middle of something. A change of data that the callback
  /// makes waits for the next turn of the main actor, when the collection view can take it.
  ///
  /// - Parameters:
  ///   - isLayingOut: Whether scrolling and settings have to wait too.
  ///   - callback: What may call the app's closures.
  /// - Returns: Its result.
  package func deferringUpdates<Result>(isLayingOut: Bool = false, during callback: () -> Result) -> Result {
    // Within a change of the model's own, the next one waits anyway.
    guard !queue.isChanging else { return callback() }
    queue.hold(everything: isLayingOut)
    defer {
      if queue.hasWork(onReleasingEverything: isLayingOut) {
        Task { [queue] in queue.release(everything: isLayingOut) }
      } else {
        queue.release(everything: isLayingOut)
      }
    }
    return callback()
  }

  /// Has the presenter do something that a collection view calls for, in its turn.
  package func withPresenter(_ work: @escaping (Presenter) -> Void) { schedule(.view) { work($0.presenter) } }

  /// Where an item that is being dragged would end up if it were dropped at `target`; `nil` if it may not.
  package func dropDestination(near target: IndexPath) -> IndexPath? { drag.destination(near: target) }
}
