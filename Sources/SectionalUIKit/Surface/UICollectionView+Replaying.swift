#if canImport(UIKit)
  import Sectional
  import UIKit

  extension UICollectionView {
    /// Names the changes of a batch, inside `performBatchUpdates`.
    func enqueue(_ batch: UpdatePlan.Batch) {
      if !batch.deleteSections.isEmpty { deleteSections(IndexSet(batch.deleteSections)) }
      if !batch.insertSections.isEmpty { insertSections(IndexSet(batch.insertSections)) }
      for move in batch.moveSections { moveSection(move.from, toSection: move.to) }
      if !batch.deleteItems.isEmpty { deleteItems(at: Array(batch.deleteItems)) }
      if !batch.insertItems.isEmpty { insertItems(at: Array(batch.insertItems)) }
      for move in batch.moveItems { moveItem(at: move.from, to: move.to) }
      if !batch.reconfigureItems.isEmpty { reconfigureItems(at: Array(batch.reconfigureItems)) }
      if !batch.reloadItems.isEmpty { reloadItems(at: Array(batch.reloadItems)) }
    }

    /// Makes UIKit's selection the model's. UIKit forgets it for whatever is reloaded.
    func show(_ selection: Selection) {
      if allowsSelection != (selection.mode != .none) { allowsSelection.toggle() }
      if allowsMultipleSelection != (selection.mode == .multiple) { allowsMultipleSelection.toggle() }
      let shown = Set(indexPathsForSelectedItems ?? [])
      for indexPath in shown.subtracting(selection.selected) { deselectItem(at: indexPath, animated: false) }
      for indexPath in selection.selected.subtracting(shown) {
        selectItem(at: indexPath, animated: false, scrollPosition: [])
      }
    }
  }
#endif
