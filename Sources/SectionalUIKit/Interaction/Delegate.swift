#if canImport(UIKit)
  import Sectional
  import UIKit

  /// Passes what the reader does, and what comes on screen, on to the model.
  @MainActor
  final class Delegate: NSObject, UICollectionViewDelegate {
    var onScroll: ((CGPoint) -> Void)?
    weak var scrollDelegate: (any UIScrollViewDelegate)?
    unowned let surface: CollectionViewSurface

    init(surface: CollectionViewSurface) { self.surface = surface }

    var model: CollectionModel? { surface.model }

    // MARK: Selection

    func collectionView(_ collectionView: UICollectionView, shouldHighlightItemAt indexPath: IndexPath) -> Bool {
      model?.canSelect(at: indexPath) == true
    }

    // An update in the middle of a tap would have UIKit select whatever is then at the index path.
    func collectionView(_ collectionView: UICollectionView, didHighlightItemAt indexPath: IndexPath) {
      model?.deferringUpdates { model?.highlight(at: indexPath) }
    }

    func collectionView(_ collectionView: UICollectionView, didUnhighlightItemAt indexPath: IndexPath) {
      model?.deferringUpdates { model?.highlight(at: nil) }
    }

    func collectionView(_ collectionView: UICollectionView, shouldSelectItemAt indexPath: IndexPath) -> Bool {
      model?.canSelect(at: indexPath) == true
    }

    func collectionView(_ collectionView: UICollectionView, didSelectItemAt indexPath: IndexPath) {
      model?.select(at: indexPath)
    }

    func collectionView(_ collectionView: UICollectionView, didDeselectItemAt indexPath: IndexPath) {
      // In single selection a selection follows, in which the model deselects the previous item itself.
      if model?.selectionMode == .multiple { model?.deselect(at: indexPath) }
    }

    func collectionView(
      _ collectionView: UICollectionView, contextMenuConfigurationForItemsAt indexPaths: [IndexPath], point: CGPoint
    ) -> UIContextMenuConfiguration? {
      guard indexPaths.count == 1, indexPaths[0].count == 2 else { return nil }
      return model.flatMap {
        .make($0.contextMenu(at: indexPaths[0]), preview: $0.contextMenuPreview(at: indexPaths[0]))
      }
    }

    // MARK: Display

    func collectionView(
      _ collectionView: UICollectionView, willDisplay cell: UICollectionViewCell, forItemAt indexPath: IndexPath
    ) {
      surface.willShow(cell, at: ElementAddress(kind: nil, indexPath: indexPath))
    }

    func collectionView(
      _ collectionView: UICollectionView, willDisplaySupplementaryView view: UICollectionReusableView,
      forElementKind elementKind: String, at indexPath: IndexPath
    ) {
      surface.willShow(view, at: ElementAddress(kind: elementKind, indexPath: indexPath))
    }

    func collectionView(
      _ collectionView: UICollectionView, didEndDisplaying cell: UICollectionViewCell, forItemAt indexPath: IndexPath
    ) {
      surface.duringLayout { $0.surfaceDidHide(cell) }
    }

    func collectionView(
      _ collectionView: UICollectionView, didEndDisplayingSupplementaryView view: UICollectionReusableView,
      forElementOfKind elementKind: String, at indexPath: IndexPath
    ) {
      surface.duringLayout { $0.surfaceDidHide(view) }
    }
  }
#endif
