#if canImport(UIKit)
  import Sectional
  import UIKit

  // UIKit supplies the frames, and the engine says what each element is.
  extension CollectionViewSurface {
    var window: ScrollWindow {
      let bounds = collectionView.bounds
      let insets = collectionView.adjustedContentInset
      let size = layout.collectionViewContentSize
      let first = CGPoint(x: -insets.left, y: -insets.top)
      let last = CGPoint(x: size.width + insets.right - bounds.width, y: size.height + insets.bottom - bounds.height)
      var start = first
      var end = first
      if staged.environment.scrollDirection == .vertical {
        start.x = -collectionView.contentInset.left
        end = CGPoint(x: start.x, y: max(first.y, last.y))
      } else {
        let isMirrored = staged.environment.viewport.layoutDirection == .rightToLeft
        start = CGPoint(x: isMirrored ? last.x : first.x, y: -collectionView.contentInset.top)
        end = CGPoint(x: isMirrored ? min(first.x, last.x) : max(first.x, last.x), y: start.y)
      }
      var window = ScrollWindow(
        bounds: bounds, visibleRegion: bounds.inset(by: insets), contentSize: size, restingOffset: start,
        endOffset: end,
        isOnScreen: collectionView.isOnScreen)
      window.isHeld = collectionView.isDragging || collectionView.isDecelerating
      return window
    }

    var frames: FrameMap {
      FrameMap(
        staged.sections.indices.map { section in
          (0..<staged.sections[section].numberOfElements).map {
            element(ElementID(cellAt: [section, $0]))?.frame ?? .null
          }
        })
    }

    var visibleElements: [LayoutElement] { elements(in: collectionView.bounds, limit: ScrollWindow.elementLimit) }
    var reuseStatistics: ReuseStatistics { dequeuer.statistics }
    var diagnostics: [CollectionDiagnostic] { [] }

    func elements(in rect: CGRect, limit: Int) -> [LayoutElement] {
      let found = (layout.layoutAttributesForElements(in: rect) ?? []).compactMap { attributes in
        staged.id(of: attributes).flatMap { staged.element($0, at: attributes.frame) }
      }
      return Array(found.filter { !$0.frame.intersection(rect).isEmpty }.prefix(max(0, limit)))
    }

    func element(_ id: ElementID) -> LayoutElement? {
      guard let known = staged.element(id) else { return nil }
      if let indexPath = id.cellIndexPath {
        var cell = layout.layoutAttributesForItem(at: indexPath).flatMap { staged.element(id, at: $0.frame) }
        cell?.isEstimated = known.isEstimated && collectionView.cellForItem(at: indexPath) == nil
        return cell
      }
      let everything = CGRect(origin: .zero, size: layout.collectionViewContentSize)
      return elements(in: everything, limit: .max).first { $0.id == id } ?? known
    }

    func frame(ofSection section: Int) -> CGRect? {
      guard let known = staged.geometry.frame(ofSection: section) else { return nil }
      let rows = [0, staged.sections[section].numberOfElements - 1].map { ElementID(cellAt: [section, $0]) }
      // Each end of the section lies as far from the engine's as its nearest cell does.
      let ends = rows.compactMap { id -> CGRect? in
        guard let shown = element(id)?.frame, let solved = staged.element(id)?.frame else { return nil }
        return CGRect(
          x: shown.minX - solved.minX, y: shown.minY - solved.minY, width: shown.maxX - solved.maxX,
          height: shown.maxY - solved.maxY)
      }
      guard let first = ends.first, let last = ends.last, staged.environment.scrollDirection == .vertical else {
        return known
      }
      return CGRect(
        x: known.minX, y: known.minY + first.origin.y, width: known.width,
        height: known.height + last.size.height - first.origin.y)
    }

    func offset(ofCarousel section: Int) -> CGFloat { staged.geometry.sections[section].orthogonalOffset }

    func itemsAhead(backwards: Bool) -> [IndexPath]? { nil }

    func showViews() -> [ShownView] {
      let cells = collectionView.indexPathsForVisibleItems.sorted().compactMap { indexPath in
        collectionView.cellForItem(at: indexPath).flatMap { staged.shown($0, as: ElementID(cellAt: indexPath)) }
      }
      return cells + shownSupplementaries
    }

    var shownSupplementaries: [ShownView] {
      dequeuer.visibleSupplementaries.compactMap { address, view in
        staged.id(at: address).flatMap { staged.shown(view, as: $0) }
      }
    }
  }

  extension StagedContent {
    func element(_ id: ElementID, at frame: CGRect) -> LayoutElement? {
      var element = element(id)
      element?.frame = frame
      element?.isEstimated = false
      return element
    }

    func shown(_ view: UICollectionReusableView, as id: ElementID) -> ShownView? {
      element(id, at: view.frame).map { ShownView(element: $0, view: view) }
    }
  }
#endif
