#if canImport(UIKit)
  import Sectional
  import UIKit

  /// Reorders by drag and drop, which unlike a long press of our own shares the gesture with context menus.
  @MainActor
  final class Reordering: NSObject, UICollectionViewDragDelegate, UICollectionViewDropDelegate {
    weak var model: CollectionModel?
    /// UIKit does not say when a lifted item is put down without a drag, so updates are not held for it yet.
    private var lifted: IndexPath?

    func follow(_ update: CollectionUpdate) {
      lifted = lifted.flatMap { update.correspondence.fate(of: $0)?.indexPath }
    }

    func collectionView(
      _ collectionView: UICollectionView, itemsForBeginning session: any UIDragSession, at indexPath: IndexPath
    ) -> [UIDragItem] {
      lifted = model?.canMoveItem(at: indexPath) == true ? indexPath : nil
      return lifted == nil ? [] : [UIDragItem(itemProvider: NSItemProvider())]
    }

    func collectionView(
      _ collectionView: UICollectionView, dragSessionIsRestrictedToDraggingApplication session: any UIDragSession
    ) -> Bool { true }

    func collectionView(_ collectionView: UICollectionView, dragSessionWillBegin session: any UIDragSession) {
      if let indexPath = lifted.take() { model?.beginDrag(at: indexPath) }
    }

    func collectionView(_ collectionView: UICollectionView, dragSessionDidEnd session: any UIDragSession) {
      model?.deferringUpdates { _ = model?.endDrag(at: nil) }
    }

    func collectionView(
      _ collectionView: UICollectionView, dropSessionDidUpdate session: any UIDropSession,
      withDestinationIndexPath destinationIndexPath: IndexPath?
    ) -> UICollectionViewDropProposal {
      guard destinationIndexPath.flatMap({ model?.dropDestination(near: $0) }) != nil else {
        return .init(operation: .forbidden)
      }
      return UICollectionViewDropProposal(operation: .move, intent: .insertAtDestinationIndexPath)
    }

    func collectionView(
      _ collectionView: UICollectionView, performDropWith coordinator: any UICollectionViewDropCoordinator
    ) {
      guard let destination = coordinator.destinationIndexPath.flatMap({ model?.dropDestination(near: $0) }) else {
        return
      }
      // The updates that waited for the drag must not move the destination before the item has been sent there.
      model?.deferringUpdates {
        model?.endDrag(at: destination)
        for item in coordinator.items { _ = coordinator.drop(item.dragItem, toItemAt: destination) }
      }
    }
  }
#endif
