#if canImport(UIKit)
  import Sectional
  import UIKit

  /// A compositional layout that gives elements the sizes they state, and says when the reader's place is at risk.
  ///
  /// Sizes are put in here because apps' cells subclass `UICollectionViewCell` directly, with no class of ours between.
  final class HostLayout: UICollectionViewCompositionalLayout {
    weak var model: CollectionModel? { didSet { translator?.model = model } }
    /// Counts up whenever frames are worked out again.
    private(set) var preparations: Int = 0

    private var staged: StagedContent?
    private var translator: SectionTranslator?
    private var shownConfiguration: LayoutConfiguration = LayoutConfiguration()
    private weak var environment: EnvironmentWatcher?

    static func make(staged: StagedContent, environment: EnvironmentWatcher) -> HostLayout {
      let translator = SectionTranslator(staged: staged)
      let layout = HostLayout(
        sectionProvider: { [weak environment] index, container in
          // UIKit may ask for a section before it calls `prepare()`.
          environment?.read()
          return translator.section(at: index, in: container)
        }, configuration: .make(staged.repairedConfiguration))
      translator.layout = layout
      layout.staged = staged
      layout.translator = translator
      layout.environment = environment
      return layout
    }

    func adoptConfiguration() {
      guard let staged, staged.environment.configuration != shownConfiguration else { return }
      shownConfiguration = staged.environment.configuration
      configuration = .make(staged.repairedConfiguration)
    }

    override func prepare() {
      environment?.read()
      super.prepare()
      preparations += 1
      if environment?.hasUnfinishedWork == true { Task { [weak environment] in environment?.catchUp() } }
    }

    /// The last moment at which the frames are those of the old size.
    override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool {
      let isResized = newBounds.size != collectionView?.bounds.size
      if isResized { model?.presenter.placeKeeper.note(beforeResizingTo: newBounds.size) }
      return super.shouldInvalidateLayout(forBoundsChange: newBounds) || isResized
    }

    /// Lets the offset change within the animation of an update or a rotation, instead of jumping after it.
    override func targetContentOffset(forProposedContentOffset proposedContentOffset: CGPoint) -> CGPoint {
      // The place is known by its final index path, which means nothing while items have yet to move.
      let target = staged?.isLagging == false ? model?.presenter.placeKeeper.targetOffset : nil
      return target ?? super.targetContentOffset(forProposedContentOffset: proposedContentOffset)
    }

    override func shouldInvalidateLayout(
      forPreferredLayoutAttributes preferredAttributes: UICollectionViewLayoutAttributes,
      withOriginalAttributes originalAttributes: UICollectionViewLayoutAttributes
    ) -> Bool {
      imposeStatedSize(on: preferredAttributes)
      return super.shouldInvalidateLayout(
        forPreferredLayoutAttributes: preferredAttributes, withOriginalAttributes: originalAttributes)
    }

    override func invalidationContext(
      forPreferredLayoutAttributes preferredAttributes: UICollectionViewLayoutAttributes,
      withOriginalAttributes originalAttributes: UICollectionViewLayoutAttributes
    ) -> UICollectionViewLayoutInvalidationContext {
      imposeStatedSize(on: preferredAttributes)
      return super.invalidationContext(
        forPreferredLayoutAttributes: preferredAttributes, withOriginalAttributes: originalAttributes)
    }

    private func imposeStatedSize(on attributes: UICollectionViewLayoutAttributes) {
      guard let staged, let id = staged.id(of: attributes) else { return }
      attributes.frame.size = staged.size(of: id, fitting: attributes.frame.size)
    }
  }
#endif
