#if canImport(UIKit)
  import Sectional
  import UIKit

  /// Runs batches, with or without animation, and knows when the last one has come to rest.
  @MainActor
  final class BatchAnimator {
    private let collectionView: UICollectionView
    private var running: Int = 0
    private var waiting: [() -> Void] = []

    init(collectionView: UICollectionView) { self.collectionView = collectionView }

    func perform(animated: Bool, _ changes: @escaping () -> Void) {
      guard animated else { return UIView.performWithoutAnimation { collectionView.performBatchUpdates(changes) } }
      running += 1
      collectionView.performBatchUpdates(changes) { [self] _ in
        running -= 1
        while running == 0, !waiting.isEmpty { waiting.removeFirst()() }
      }
    }

    func whenIdle(_ completion: @escaping () -> Void) {
      if running == 0 { completion() } else { waiting.append(completion) }
    }
  }
#endif
