extension UICollectionView {
  /// It moves along only the axes that the position names, and aims at the frame as it is now.
  public func scrollToItem(at indexPath: IndexPath, at scrollPosition: ScrollPosition, animated: Bool) {
    guard let element = collectionViewLayout.layoutAttributesForItem(at: indexPath) else { return }
    requestedScrolls.append((indexPath, scrollPosition))
    adoptContentSize()
    func distance(along axis: Axis, in region: CGRect) -> CGFloat? {
      let positions: [ScrollPosition] =
        axis.isVertical ? [.top, .centeredVertically, .bottom] : [.left, .centeredHorizontally, .right]
      guard let index = positions.firstIndex(where: scrollPosition.contains) else { return nil }
      let frame = element.shownFrame
      let distance =
        frame.origin[axis] - region.origin[axis] + (frame.size[axis] - region.size[axis]) * CGFloat(index) / 2
      return isMirrored && !axis.isVertical ? -distance : distance
    }
    if let index = element.carousel, let page = collectionViewLayout.page(ofCarousel: index),
      let distance = distance(along: axis.crossed, in: page)
    {
      sections[index].carouselOffset = roundedToPixel(sections[index].carouselOffset + distance)
      setNeedsLayout()
    }
    guard let distance = distance(along: axis, in: bounds.inset(by: adjustedContentInset)) else { return }
    let step = min(max(position + distance, range.lowerBound), range.upperBound) - position
    var target = contentOffset
    target[axis] += isMirrored && !axis.isVertical ? -step : step
    setContentOffset(target, animated: animated)
  }

  /// Gives a scroll view to each carousel that has a live cell. Its coordinates are of no use to anyone else.
  func updateCarousels() {
    let indices = behavior.carouselHasScrollView ? Set(live.compactMap(\.carousel)) : []
    for (index, section) in sections.enumerated() {
      guard indices.contains(index), let page = collectionViewLayout.page(ofCarousel: index) else {
        section.carousel = nil
        continue
      }
      let carousel = section.carousel ?? CarouselView(frame: page)
      let across = axis.crossed
      let sign: CGFloat = isMirrored && !across.isVertical ? -1 : 1
      carousel.frame = page
      carousel.bounds.origin[across] = CarouselView.restingOffset + sign * section.carouselOffset
      carousel.onScroll = { [weak self, weak section, unowned carousel] in
        section?.carouselOffset = sign * (carousel.contentOffset[across] - CarouselView.restingOffset)
        self?.setNeedsLayout()
      }
      section.carousel = carousel
      if carousel.superview == nil { addSubview(carousel) }
    }
    for view in subviews where view is CarouselView && !sections.contains(where: { $0.carousel === view }) {
      view.removeFromSuperview()
    }
  }
}

private final class CarouselView: UIScrollView {
  /// Not 0, so that nothing comes to rely on that.
  static let restingOffset: CGFloat = -7

  override var safeAreaInsets: UIEdgeInsets { .zero }
}
