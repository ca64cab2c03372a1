#if canImport(UIKit)
  import Sectional
  import UIKit

  /// Shows sections in a collection view that the app already has.
  ///
  /// It replaces the collection view's layout, data source and delegates. The collection view does not keep it alive.
  @MainActor
  public final class CollectionViewDriver {
    /// The data, the selection and the settings. What is done to it shows in the collection view.
    public let model: CollectionModel

    let surface: CollectionViewSurface

    /// Takes over a collection view, which then has no sections.
    public init(collectionView: UICollectionView) {
      (model, surface) = CollectionViewSurface.makeModel(for: collectionView)
    }

    /// The collection view that is driven.
    public var collectionView: UICollectionView { surface.collectionView }

    /// Called with the content offset whenever it changes.
    public var onScroll: ((CGPoint) -> Void)? {
      get { surface.delegate.onScroll }
      set { surface.delegate.onScroll = newValue }
    }

    /// Gets every call of `UIScrollViewDelegate`, since the collection view's own delegate is taken. It is held weakly.
    public var scrollDelegate: (any UIScrollViewDelegate)? {
      get { surface.delegate.scrollDelegate }
      set { surface.delegate.scrollDelegate = newValue }
    }

    /// What is wrong with the descriptors, the ids and the calls, as a headless model of this size would report it.
    ///
    /// - Complexity: O(n).
    public var diagnostics: [CollectionDiagnostic] { model.diagnostics }

    /// Reloads with `sections`, or with `append` adds them after the present ones. Nothing is animated.
    public func set(sections: [any BaseSection], append: Bool = false) {
      model.set(sections: sections, append: append)
    }

    /// Takes `sections`, changing only what differs from the present ones.
    ///
    /// - Parameters:
    ///   - sections: The new sections.
    ///   - animated: Whether the changes are animated.
    ///   - completion: Called once the update has been carried out and its animations have ended.
    public func apply(_ sections: [any BaseSection], animated: Bool = true, completion: (() -> Void)? = nil) {
      model.apply(sections, animated: animated) { [animator = surface.animator] _ in
        if let completion { animator.whenIdle(completion) }
      }
    }

    /// Aligns an item with the visible region, clear of pinned headers and footers, as far as the content allows.
    ///
    /// It lands exactly also when the items before it are only estimated. Before the collection view is on screen, it
    /// takes effect with the first layout.
    public func scrollToItem(at indexPath: IndexPath, position: ScrollAlignment = .start, animated: Bool = true) {
      model.scrollToItem(at: indexPath, position: position, animated: animated)
    }
  }
#endif
