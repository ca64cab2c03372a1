#if canImport(UIKit)
  import Sectional
  import UIKit

  /// Passes what the reader does, and what comes on screen, on to the model.
  @MainActor
  final class Delegate: NSObject, UICollectionViewDelegate {
    var onScroll: ((CGPoint) -> Void)?

    private unowned let surface: CollectionViewSurface

    init(surface: CollectionViewSurface) { self.surface = surface }

    private var model: CollectionModel? { surface.model }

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
      return .make(model?.contextMenu(at: indexPaths[0]) ?? [])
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

    // MARK: Scrolling

    func scrollViewDidScroll(_ scrollView: UIScrollView) {
      surface.carousels.remember()
      model?.deferringUpdates { onScroll?(scrollView.contentOffset) }
    }

    func scrollViewWillBeginDragging(_ scrollView: UIScrollView) {
      surface.isAnimatingScroll = false
      model?.presenter.placeKeeper.readerDidTakeOver()
    }

    func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView) {
      surface.isAnimatingScroll = false
      model?.withPresenter { $0.surfaceDidEndScrollAnimation() }
    }

    func scrollViewDidChangeAdjustedContentInset(_ scrollView: UIScrollView) { surface.environment.insetDidChange() }
  }
#endif
