#if canImport(UIKit)
  import Sectional
  import UIKit

  /// Keeps the model's viewport and text size those of the collection view.
  @MainActor
  final class EnvironmentWatcher {
    /// Ends an observation when it is released, on whichever thread that is.
    private final class Observation {
      private let token: any NSObjectProtocol

      init(_ token: any NSObjectProtocol) { self.token = token }
      deinit { NotificationCenter.default.removeObserver(token) }
    }

    weak var model: CollectionModel?

    private let staged: StagedContent
    private let collectionView: UICollectionView
    private var observation: Observation?
    private var hasChanged: Bool = false
    /// The content inset that the collection view was last seen or made to have.
    private var shownInset: LayoutInsets = .zero

    init(staged: StagedContent, collectionView: UICollectionView) {
      self.staged = staged
      self.collectionView = collectionView
      // The notification is the one signal that iOS 16 has and iOS 17 has not deprecated. It may come before the view's
      // traits change, hence the task.
      let name = UIContentSizeCategory.didChangeNotification
      observation = Observation(
        NotificationCenter.default.addObserver(forName: name, object: nil, queue: nil) { [weak self] _ in
          Task { @MainActor in self?.textSizeDidChange() }
        })
    }

    /// Whether there is something to do once the collection view is laid out.
    var hasUnfinishedWork: Bool { hasChanged || model?.presenter.placeKeeper.hasPendingPlace == true }

    /// Looks at the collection view. It invalidates nothing, so the layout can call it while it is being prepared.
    func read() {
      guard let presenter = model?.presenter, !staged.isLagging else { return }
      let old = staged.content.settings
      var new = old
      new.viewport = collectionView.viewport
      collectionView.reportTextSize(to: &new.text)
      let inset = new.viewport.contentInset
      if inset == shownInset { new.viewport.contentInset = old.viewport.contentInset }
      if inset != shownInset { new.viewport.contentInset.bottom -= old.keyboardInset }
      shownInset = inset
      let hasNewText = !new.text.hasSameSettings(as: old.text)
      guard new.viewport != old.viewport || hasNewText else { return }
      staged.catchUp(changedSections: presenter.adopt(new, outdatingSizes: hasNewText))
      hasChanged = true
    }

    /// Gives the collection view the model's content inset, with the keyboard's.
    func showContentInset() {
      let inset = staged.environment.viewport.contentInset
      guard inset != shownInset else { return }
      collectionView.set(inset)
      shownInset = collectionView.viewport.contentInset
    }

    /// Does what had to wait for the collection view to be laid out at its present size.
    func catchUp() {
      read()
      guard hasUnfinishedWork else { return }
      hasChanged = false
      model?.deferringUpdates { model?.withPresenter { $0.settle() } }
    }

    private func textSizeDidChange() {
      guard let model else { return }
      collectionView.reportTextSize(to: &model.textEnvironment)
    }
  }

  extension UICollectionView {
    var viewport: Viewport {
      // A view that is not in a window may have no scale yet.
      Viewport(
        width: bounds.width, height: bounds.height, scale: max(1, traitCollection.displayScale),
        safeArea: directional(safeAreaInsets), contentInset: directional(contentInset),
        layoutDirection: isMirrored ? .rightToLeft : .leftToRight)
    }

    func set(_ inset: LayoutInsets) {
      func finite(_ length: CGFloat) -> CGFloat { length.isFinite ? length : 0 }
      let (left, right) =
        isMirrored ? (inset.trailing, inset.leading) : (inset.leading, inset.trailing)
      contentInset = UIEdgeInsets(
        top: finite(inset.top), left: finite(left), bottom: finite(inset.bottom), right: finite(right))
    }

    fileprivate func reportTextSize(to text: inout TextEnvironment) {
      // The metrics round what they scale, so a large value gives the factor more exactly than 1 does.
      let scale = UIFontMetrics.default.scaledValue(for: 1_000, compatibleWith: traitCollection) / 1_000
      text.follow(size: TextSize(traitCollection.preferredContentSizeCategory), scale: scale)
    }

    private var isMirrored: Bool { effectiveUserInterfaceLayoutDirection == .rightToLeft }

    private func directional(_ insets: UIEdgeInsets) -> LayoutInsets {
      LayoutInsets(
        top: insets.top, leading: isMirrored ? insets.right : insets.left, bottom: insets.bottom,
        trailing: isMirrored ? insets.left : insets.right)
    }
  }
#endif
