#if canImport(UIKit)
  import Sectional
  import UIKit

  /// Keeps the model's viewport, traits and keyboard height those of the collection view, and the collection view's
  /// content inset that of the model.
  @MainActor
  final class EnvironmentWatcher {
    weak var model: CollectionModel?
    private(set) var diagnostics: [CollectionDiagnostic] = []

    private let staged: StagedContent
    private let collectionView: UICollectionView
    private let keyboard: Keyboard
    /// The settings as they were last read.
    private var known: ScreenSettings
    /// The content inset that the collection view was last seen or made to have.
    private var shownInset: LayoutInsets = .zero
    private var keyboardHeight: CGFloat = 0
    /// What the layout saw before the changes that the presenter has yet to hear of.
    private var outdated: Viewport?
    private var isNotingPlace: Bool = false
    private var hasBeenOnScreen: Bool = false

    init(staged: StagedContent, collectionView: UICollectionView) {
      self.staged = staged
      self.collectionView = collectionView
      known = staged.content.settings
      keyboard = Keyboard(over: collectionView)
      keyboard.onMove = { [weak self] in self?.catchUp() }
      let listener = TraitListener()
      listener.onChange = { [weak self] in self?.catchUpSoon() }
      collectionView.addSubview(listener)
    }

    /// What the layout sees. UIKit tells of a new inset after the fact, so a place is noted under the old one.
    var viewport: Viewport { (isNotingPlace ? outdated : nil) ?? staged.environment.viewport }

    /// Looks at the collection view. It invalidates nothing, so the layout can call it while it is being prepared.
    func read() {
      guard let presenter = model?.presenter, !staged.isLagging else { return }
      let old = staged.content.settings
      var new = old
      new.viewport = collectionView.viewport(
        along: old.configuration.scrollDirection, contentInset: adoptingOwnInset(old.viewport.contentInset))
      new.sizingMode = .lazy
      // Once there is a place to keep, new traits have to go through the model.
      if !hasBeenOnScreen || ViewTraits(of: old) != ViewTraits(of: known) {
        ViewTraits(of: collectionView).write(to: &new)
      }
      hasBeenOnScreen = hasBeenOnScreen || collectionView.isOnScreen
      known = new
      let outdatesSizes = !new.text.hasSameSettings(as: old.text) || new.sizingMode != old.sizingMode
      guard new.viewport != old.viewport || ViewTraits(of: new) != ViewTraits(of: old) || outdatesSizes else { return }
      staged.catchUp(changedSections: presenter.adopt(new, outdatingSizes: outdatesSizes))
      outdated = outdated ?? old.environment.viewport
    }

    /// Notes what the app has set on the model although the view decides it, and reads the view again.
    func overrule() {
      let wanted = staged.content.settings
      var viewport = wanted.viewport
      viewport.contentInset = known.viewport.contentInset
      if viewport != known.viewport {
        refuse(
          "viewport", because: "In an app it is the view's.", cure: "Resize the view, or call `set(contentInset:)`.")
      }
      let traits = ViewTraits(of: wanted)
      if traits != ViewTraits(of: collectionView), let setting = traits.difference(from: ViewTraits(of: known)) {
        refuse(setting, because: "In an app it follows the view's traits.", cure: "Override the view's traits.")
      }
      if wanted.sizingMode != .lazy {
        refuse("sizingMode", because: "UIKit sizes a cell when it comes on screen.", cure: "Leave it `lazy`.")
      }
      read()
    }

    /// Gives the collection view the model's content inset, which holds the keyboard's.
    ///
    /// - Parameter alignment: The room before content that does not rest at the start.
    func showContentInset(alignment: CGFloat) {
      var inset = staged.environment.viewport.contentInset
      if staged.environment.scrollDirection == .vertical { inset.top += alignment } else { inset.leading += alignment }
      guard inset != shownInset, collectionView.directionalInset == shownInset else { return }
      collectionView.directionalInset = inset
      shownInset = collectionView.directionalInset
    }

    /// The last moment at which the frames and the offset are those from before a resize or a new inset.
    func boundsWillChange(to size: CGSize) {
      let safeArea = collectionView.viewport(along: known.configuration.scrollDirection, contentInset: .zero).safeArea
      let hasNewInset = safeArea != known.viewport.safeArea || collectionView.directionalInset != shownInset
      if size != collectionView.bounds.size || hasNewInset && isIdleOnScreen { notePlace(beforeResizingTo: size) }
    }

    func insetDidChange() {
      guard model?.presenter.isPresenting == false else { return }
      if isIdleOnScreen { notePlace(beforeResizingTo: collectionView.bounds.size) }
      read()
      // The safe area changes in the middle of a layout pass.
      if outdated?.safeArea == known.viewport.safeArea { catchUp() } else { catchUpSoon() }
    }

    /// Does what had to wait for the collection view to be laid out at its present size.
    func catchUp() {
      read()
      guard let model else { return }
      model.deferringUpdates {
        if outdated.take() != nil || model.presenter.placeKeeper.hasPendingPlace {
          model.withPresenter { $0.settle() }
        }
        let traits = ViewTraits(of: collectionView)
        if traits != ViewTraits(of: known) {
          model.changeSettings(outdatingSizes: !traits.hasSameText(as: ViewTraits(of: known)), traits.write)
        }
        let height = keyboard.height(in: staged.content.settings)
        guard height != keyboardHeight else { return }
        keyboardHeight = height
        model.keyboardHeight = height
      }
    }

    private func catchUpSoon() { Task { [weak self] in self?.catchUp() } }

    /// The layout has been prepared, which UIKit may have done of its own accord.
    func layoutDidChange() {
      guard let presenter = model?.presenter else { return }
      let isOutdated =
        outdated != nil || keyboard.height(in: known) != keyboardHeight
      if isOutdated || presenter.placeKeeper.hasPendingPlace && !presenter.isPresenting { catchUpSoon() }
    }

    private var isIdleOnScreen: Bool { collectionView.isOnScreen && model?.presenter.isPresenting == false }

    private func notePlace(beforeResizingTo size: CGSize) {
      isNotingPlace = true
      model?.presenter.placeKeeper.note(beforeResizingTo: size)
      isNotingPlace = false
    }

    /// An edge that the app has set on the collection view itself becomes the model's.
    private func adoptingOwnInset(_ old: LayoutInsets) -> LayoutInsets {
      var inset = old
      let actual = collectionView.directionalInset
      let edges: [WritableKeyPath<LayoutInsets, CGFloat>] = [\.top, \.leading, \.bottom, \.trailing]
      for edge in edges where actual[keyPath: edge] != shownInset[keyPath: edge] {
        inset[keyPath: edge] = actual[keyPath: edge]
      }
      shownInset = actual
      return inset
    }

    private func refuse(_ setting: String, because cause: String, cure: String) {
      let diagnostic = CollectionDiagnostic.ignored(setting, because: cause, cure: cure)
      if !diagnostics.contains(diagnostic) { diagnostics.append(diagnostic) }
    }
  }
#endif
