#if canImport(UIKit)
  import Sectional
  import UIKit

  /// Lets the presenter show sections in a collection view. The model owns it, and it owns the parts that do the work.
  @MainActor
  final class CollectionViewSurface: Surface {
    let collectionView: UICollectionView
    let staged: StagedContent
    let animator: BatchAnimator
    let dequeuer: Dequeuer
    let environment: EnvironmentWatcher
    let delegate: Delegate
    let layout: HostLayout

    private let dataSource: DataSource
    private let reordering: Reordering = Reordering()
    private let emptyState: EmptyStateHolder = EmptyStateHolder()

    /// Takes over a collection view, and returns the model that drives it.
    static func makeModel(for collectionView: UICollectionView) -> (CollectionModel, CollectionViewSurface) {
      // The real viewport is read soon. An empty one here would be reported as a fault.
      var settings = ScreenSettings(viewport: Viewport(width: 1, height: 1), textMeasurer: FontTextMeasurer())
      settings.sizingMode = .lazy
      let screenLayout = ScreenLayout(content: CollectionContent(settings: settings))
      let surface = CollectionViewSurface(collectionView: collectionView, staged: StagedContent(layout: screenLayout))
      let model = CollectionModel(layout: screenLayout, surface: surface)
      surface.connect(to: model)
      return (model, surface)
    }

    private init(collectionView: UICollectionView, staged: StagedContent) {
      self.collectionView = collectionView
      self.staged = staged
      animator = BatchAnimator(collectionView: collectionView)
      dequeuer = Dequeuer(collectionView: collectionView)
      environment = EnvironmentWatcher(staged: staged, collectionView: collectionView)
      dataSource = DataSource(staged: staged, dequeuer: dequeuer)
      delegate = Delegate(staged: staged)
      layout = HostLayout.make(staged: staged, environment: environment)
    }

    private func connect(to model: CollectionModel) {
      dataSource.model = model
      delegate.model = model
      reordering.model = model
      environment.model = model
      layout.model = model
      collectionView.dataSource = dataSource
      collectionView.prefetchDataSource = dataSource
      collectionView.delegate = delegate
      collectionView.dragDelegate = reordering
      collectionView.dropDelegate = reordering
      collectionView.dragInteractionEnabled = true
      collectionView.reloadData()
      collectionView.collectionViewLayout = layout
      collectionView.allowsSelection = true
      collectionView.allowsMultipleSelection = false
      environment.read()
    }

    func prepareForUpdate() {
      environment.read()
      if collectionView.isOnScreen { collectionView.layoutIfNeeded() }
      staged.hold()
    }

    func perform(_ update: CollectionUpdate, changedSections: [Int], animated: Bool) {
      reordering.follow(update)
      // Without a window, a size or content, UIKit loads its counts too late to check a batch against them.
      guard let batches = update.batches, collectionView.isOnScreen, !staged.sections.isEmpty else {
        staged.catchUp(update.correspondence, changedSections: changedSections)
        collectionView.reloadData()
        return collectionView.isOnScreen ? collectionView.layoutIfNeeded() : ()
      }
      let lastOfStructure = batches.lastIndex(where: \.changesStructure) ?? 0
      // Also an update with no batch brings new closures, and may bring new descriptors.
      var changesLayout = batches.isEmpty && staged.catchUp(update.correspondence, changedSections: changedSections)
      for (index, batch) in batches.enumerated() {
        animator.perform(animated: animated) { [self] in
          if index < lastOfStructure { staged.advance(to: batch.result) }
          if index == lastOfStructure {
            changesLayout = staged.catchUp(index == 0 ? update.correspondence : nil, changedSections: changedSections)
          }
          collectionView.enqueue(batch)
        }
      }
      if lastOfStructure > 0 {
        staged.catchUp(changedSections: Array(staged.sections.indices))
        // A view that came on screen between two batches shows the data of that stage.
        refresh(shownSupplementaries.map(\.element.id), need: .data)
      }
      // A batch need not make UIKit ask again for the sections that it leaves in place.
      if changesLayout || lastOfStructure > 0 || batches.last?.refreshSupplementaries.isEmpty == false {
        animator.perform(animated: animated, layout.invalidateLayout)
      }
    }

    func adoptSettings(changedSections: [Int], outdatingSizes: Bool) {
      staged.catchUp(changedSections: changedSections)
      environment.showContentInset()
      environment.read()
      layout.adoptConfiguration()
      layout.invalidateLayout()
    }

    func refresh(_ ids: [ElementID], need: RefreshNeed) {
      let cells = ids.compactMap(\.cellIndexPath)
      let changesLayout = !cells.isEmpty && staged.catchUp(changedSections: cells.map(\.section))
      guard collectionView.isOnScreen else { return ids.isEmpty ? () : collectionView.reloadData() }
      // A reconfigure also sizes a cell again, and reaches one that UIKit has prepared ahead.
      if !cells.isEmpty { animator.perform(animated: true) { [self] in collectionView.reconfigureItems(at: cells) } }
      if changesLayout { animator.perform(animated: true, layout.invalidateLayout) }
      let wanted = Set(ids)
      let retyped = shownSupplementaries.filter { wanted.contains($0.element.id) && !setUpAgain($0) }
      // UIKit has no other way to replace a supplementary view with one of another type.
      if retyped.contains(where: { $0.element.section == nil }) {
        let selected = collectionView.indexPathsForSelectedItems ?? []
        collectionView.reloadData()
        for indexPath in selected { collectionView.selectItem(at: indexPath, animated: false, scrollPosition: []) }
      } else if !retyped.isEmpty {
        let sections = IndexSet(retyped.compactMap(\.element.section))
        animator.perform(animated: true) { [self] in collectionView.reloadSections(sections) }
      }
    }

    func layOut() -> Bool {
      guard collectionView.isOnScreen else { return false }
      let before = layout.preparations
      collectionView.layoutIfNeeded()
      for shown in showViews() { resizeIfNeeded(shown) }
      collectionView.layoutIfNeeded()
      return layout.preparations != before
    }

    func makeView(for element: LayoutElement) -> CollectionReusableView? {
      // UIKit dequeues only for its own requests.
      let view = staged.content.view(for: element, in: ViewMaker())
      view?.frame = element.frame
      return view
    }

    func scroll(to offset: CGPoint, animated: Bool) -> Bool {
      // Unlike `setContentOffset(_:animated:)`, the property does not stop a scroll that is decelerating.
      if animated {
        collectionView.setContentOffset(offset, animated: true)
      } else {
        collectionView.contentOffset = offset
      }
      return animated
    }

    /// Only UIKit can reach the scroll view of a carousel, so this brings the card at that offset to its start.
    func scrollCarousel(_ section: Int, to offset: CGFloat, animated: Bool) {
      guard abs(offset - self.offset(ofCarousel: section)) >= 1, let frame = staged.geometry.frame(ofSection: section)
      else { return }
      var geometry = staged.geometry
      geometry.modifySection(section) { $0.orthogonalOffset = offset }
      let cards = geometry.elements(in: frame).filter { $0.section == section && $0.category == .cell }
      guard let card = (cards.first { frame.contains($0.frame) } ?? cards.first)?.indexPath else { return }
      let isMirrored = staged.environment.viewport.layoutDirection == .rightToLeft
      let start: UICollectionView.ScrollPosition =
        staged.environment.scrollDirection == .horizontal ? .top : isMirrored ? .right : .left
      collectionView.scrollToItem(at: card, at: start, animated: animated)
    }

    func show(_ selection: Selection) { collectionView.show(selection) }

    func showEmptyState(_ view: CollectionReusableView?) { emptyState.show(view, in: collectionView) }

    /// Returns whether the view is of the type that its element now asks for.
    private func setUpAgain(_ shown: ShownView) -> Bool {
      guard let view = shown.view,
        dequeuer.canReuse(view, for: { staged.content.view(for: shown.element, in: dequeuer) })
      else { return false }
      // Unlike a cell, it has had no reconfigure, so a view that Auto Layout sizes needs asking too.
      view.invalidateIntrinsicContentSize()
      return true
    }

    private func resizeIfNeeded(_ shown: ShownView) {
      guard let view = shown.view else { return }
      let size = staged.size(of: shown.element.id, fitting: view.frame.size)
      // UIKit rounds to pixels, so a smaller difference would never go away.
      let difference = max(abs(size.width - view.frame.width), abs(size.height - view.frame.height))
      if difference >= 1 / staged.environment.viewport.scale { view.invalidateIntrinsicContentSize() }
    }
  }
#endif
