#if canImport(UIKit)
  import Sectional
  import UIKit

  /// Knows how much of a collection view the keyboard covers.
  ///
  /// It listens to notifications, since a scroll view's `keyboardLayoutGuide` would scroll with its content.
  @MainActor
  final class Keyboard {
    var onMove: () -> Void = {}

    private let collectionView: UICollectionView
    /// In the coordinates of the screen.
    private var frame: CGRect = .zero
    private var observation: Observation?

    init(over collectionView: UICollectionView) {
      self.collectionView = collectionView
      observation = Observation(of: UIResponder.keyboardWillChangeFrameNotification) { [weak self] notification in
        guard let frame = notification.userInfo?[UIResponder.keyboardFrameEndUserInfoKey] as? CGRect else { return }
        let screen = (notification.object as? UIScreen).map(ObjectIdentifier.init)
        // Without a task, what follows is part of the keyboard's animation.
        MainActor.assumeIsolated { self?.move(to: frame, on: screen) }
      }
    }

    /// The height that it covers; 0 if the app has made room itself, by a frame, the safe area or the content inset.
    func height(in settings: ScreenSettings) -> CGFloat {
      guard let screen = collectionView.window?.screen, settings.configuration.scrollDirection == .vertical else {
        return 0
      }
      let bounds = collectionView.bounds
      let covered = screen.coordinateSpace.convert(frame, to: collectionView).intersection(bounds)
      // A floating keyboard does not reach the bottom.
      guard !covered.isEmpty, covered.maxY > bounds.maxY - 1 else { return 0 }
      let room = settings.viewport.safeArea.bottom + settings.viewport.contentInset.bottom
      // The subtraction of offsets leaves noise, which would count as a change.
      let height = (covered.height * settings.viewport.scale).rounded() / settings.viewport.scale
      return height > room + 1 ? height : 0
    }

    private func move(to frame: CGRect, on screen: ObjectIdentifier?) {
      // Before iOS 16.1 the notification names no screen.
      if let screen, let window = collectionView.window, screen != ObjectIdentifier(window.screen) { return }
      self.frame = collectionView.window == nil ? .zero : frame
      onMove()
    }
  }
#endif
