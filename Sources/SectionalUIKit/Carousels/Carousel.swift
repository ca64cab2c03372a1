#if canImport(UIKit)
  import Sectional
  import UIKit

  /// Reads and moves one section that scrolls orthogonally, for which UIKit has no interface.
  ///
  /// Its offset is read from where a visible cell is on screen. Apple does not say whether layout attributes move with
  /// it, so only the distances between them are relied on. The engine's carousels stay at rest.
  @MainActor
  struct Carousel {
    private let section: Int
    private let staged: StagedContent
    private let layout: HostLayout
    private let collectionView: UICollectionView
    private let axis: ScrollAxis
    private let sign: CGFloat

    /// Returns `nil` for any other section.
    init?(section: Int, in layout: HostLayout) {
      guard let staged = layout.staged, staged.isCarousel(section), let collectionView = layout.collectionView else {
        return nil
      }
      self.section = section
      self.staged = staged
      self.layout = layout
      self.collectionView = collectionView
      axis = staged.environment.scrollDirection.crossed
      sign = staged.environment.sign(along: axis)
    }

    var restingOffset: CGFloat { staged.geometry.sections[section].orthogonalOffset }

    /// Whether the way to a card is known before the cards on it have been seen.
    var hasFixedLengths: Bool {
      let proposal = staged.geometry.proposal(forItem: 0, inSection: section)
      return (axis == .vertical ? proposal?.sizesHeight : proposal?.sizesWidth) == false
    }

    /// `nil` while none of its cells is on screen.
    var shownOffset: CGFloat? {
      guard let (indexPath, cell) = visibleCell, let card = frame(ofItemAt: indexPath, offset: restingOffset) else {
        return nil
      }
      let distance = sign * (edge(.start, of: card) - edge(.start, of: cell.convert(cell.bounds, to: collectionView)))
      let scale = staged.environment.viewport.usableScale
      return ((restingOffset + distance) * scale).rounded() / scale + 0
    }

    /// From the layout attributes of its cells to where the reader sees them at an offset.
    func shift(at offset: CGFloat) -> CGPoint {
      var shift = CGPoint.zero
      guard let solved = staged.geometry.frame(ofItem: 0, inSection: section),
        let first = layout.frame(ofItemAt: [section, 0])
      else { return shift }
      shift[axis] = edge(.start, of: solved) - edge(.start, of: first) - sign * (offset - restingOffset)
      return shift
    }

    /// The cells and badges that the engine has within a screen of a rectangle.
    func candidates(near rect: CGRect, offset: CGFloat) -> [ElementID] {
      guard var area = staged.geometry.frame(ofSection: section) else { return [] }
      let distance = sign * (offset - restingOffset)
      let margin = area.size[axis]
      area[axis] = (rect[axis].min + distance - margin, rect[axis].max + distance + margin)
      return staged.geometry.elements(in: area, limit: LayoutLimits.measuredItems)
        .filter { $0.section == section && $0.scrollsWithCells }.map(\.id)
    }

    /// Where the cells lie in no scroll view, it gets as near as scrolling to one of them can.
    func scroll(to offset: CGFloat, animated: Bool) {
      guard let distance = shownOffset.map({ offset - $0 }),
        abs(distance) > 0.5 / staged.environment.viewport.usableScale
      else { return }
      if let scrollView = visibleCell?.cell.superview as? UIScrollView, scrollView !== collectionView {
        var target = scrollView.contentOffset
        target[axis] += sign * distance
        if animated { scrollView.setContentOffset(target, animated: true) } else { scrollView.contentOffset = target }
      } else if let stop = nearestStop(to: offset), stop.miss < abs(distance) {
        collectionView.scrollToItem(at: stop.indexPath, at: position(stop.edge), animated: animated)
      }
    }

    private var visibleCell: (indexPath: IndexPath, cell: UICollectionViewCell)? {
      collectionView.indexPathsForVisibleItems.filter { $0.first == section }.min().flatMap { indexPath in
        collectionView.cellForItem(at: indexPath).map { (indexPath, $0) }
      }
    }

    private func edge(_ edge: ScrollAlignment, of rect: CGRect) -> CGFloat {
      staged.environment.edge(edge, of: rect, along: axis)
    }

    private func frame(ofItemAt indexPath: IndexPath, offset: CGFloat) -> CGRect? {
      let shift = shift(at: offset)
      return layout.frame(ofItemAt: indexPath)?.offsetBy(dx: shift.x, dy: shift.y)
    }

    private func nearestStop(to offset: CGFloat) -> (indexPath: IndexPath, edge: ScrollAlignment, miss: CGFloat)? {
      guard let whole = staged.geometry.frame(ofSection: section),
        let insets = staged.section(at: section)?.layout.contentInsets
      else { return nil }
      let page = whole.inset(by: UIEdgeInsets(insets, direction: staged.environment.viewport.layoutDirection))
      let stops = candidates(near: page, offset: offset).compactMap(\.cellIndexPath).flatMap { indexPath in
        let card = frame(ofItemAt: indexPath, offset: offset) ?? .null
        return ScrollAlignment.allCases.map {
          (indexPath: indexPath, edge: $0, miss: abs(edge($0, of: card) - edge($0, of: page)))
        }
      }
      return stops.min { $0.miss < $1.miss }
    }

    private func position(_ edge: ScrollAlignment) -> UICollectionView.ScrollPosition {
      if edge == .center { return axis == .vertical ? .centeredVertically : .centeredHorizontally }
      if axis == .vertical { return edge == .start ? .top : .bottom }
      return (edge == .start) == (sign > 0) ? .left : .right
    }
  }
#endif
