// What a finger, and the passing of time, do.
extension UICollectionView {
  /// Drags towards the end of the content. Like a finger that pulls, it can go past either end.
  func scroll(by distance: CGFloat) {
    layoutIfNeeded()
    delegate?.scrollViewWillBeginDragging(self)
    scrollAnimationTarget = nil
    position += distance
    layoutIfNeeded()
    delegate?.scrollViewDidEndDragging(self, willDecelerate: false)
  }

  /// Drags a carousel towards its end. No delegate hears of it.
  func scrollCarousel(inSection index: Int, by distance: CGFloat) {
    layoutIfNeeded()
    sections[index].carouselOffset = roundedToPixel(sections[index].carouselOffset + distance)
    setNeedsLayout()
    layoutIfNeeded()
  }

  func tap(_ indexPath: IndexPath) {
    guard allowsSelection, let delegate, delegate.collectionView(self, shouldHighlightItemAt: indexPath) else { return }
    cellForItem(at: indexPath)?.isHighlighted = true
    delegate.collectionView(self, didHighlightItemAt: indexPath)
    cellForItem(at: indexPath)?.isHighlighted = false
    delegate.collectionView(self, didUnhighlightItemAt: indexPath)
    let selected = indexPathsForSelectedItems ?? []
    if allowsMultipleSelection, selected.contains(indexPath) {
      setSelected(false, at: indexPath)
      return delegate.collectionView(self, didDeselectItemAt: indexPath)
    }
    guard delegate.collectionView(self, shouldSelectItemAt: indexPath) else { return }
    selectItem(at: indexPath, animated: false, scrollPosition: [])
    for old in selected where !allowsMultipleSelection && old != indexPath {
      delegate.collectionView(self, didDeselectItemAt: old)
    }
    delegate.collectionView(self, didSelectItemAt: indexPath)
  }

  /// Touches an entry of the index.
  func jump(toIndexTitle title: String) {
    guard let index = indexTitles.firstIndex(of: title),
      let indexPath = dataSource?.collectionView(self, indexPathForIndexTitle: title, at: index),
      checkedRecord(at: indexPath) != nil
    else { return }
    scrollToItem(at: indexPath, at: .top, animated: false)
    layoutIfNeeded()
  }

  func finishAnimations() {
    for carousel in sections.compactMap(\.carousel) {
      if let target = carousel.scrollAnimationTarget.take() { carousel.contentOffset = target }
    }
    if let target = scrollAnimationTarget.take() {
      contentOffset = target
      layoutIfNeeded()
      delegate?.scrollViewDidEndScrollingAnimation(self)
    }
    while !completions.isEmpty { completions.removeFirst()(true) }
  }
}
