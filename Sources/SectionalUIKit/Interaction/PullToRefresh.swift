#if canImport(UIKit)
  import Sectional
  import UIKit

  /// Gives the collection view a refresh control while the model has an action for it, and spins it while that runs.
  @MainActor
  final class PullToRefresh {
    private let collectionView: UICollectionView
    private lazy var control: UIRefreshControl = makeControl()
    private weak var refresher: RefreshController?
    /// What the app had set, to be put back; `nil` while the collection view has it.
    private var replaced: (control: UIRefreshControl?, bounces: Bool)?

    init(collectionView: UICollectionView) { self.collectionView = collectionView }

    func follow(_ refresher: RefreshController) {
      self.refresher = refresher
      refresher.didChange = { [weak self] in self?.update() }
    }

    private func update() {
      guard let refresher, refresher.action != nil else { return remove() }
      install()
      guard refresher.isRefreshing != control.isRefreshing else { return }
      if refresher.isRefreshing { control.beginRefreshing() } else { control.endRefreshing() }
    }

    private func install() {
      guard replaced == nil else { return }
      replaced = (collectionView.refreshControl, collectionView.alwaysBounceVertical)
      collectionView.refreshControl = control
      // Otherwise a short or empty screen could not be pulled.
      collectionView.alwaysBounceVertical = true
    }

    private func remove() {
      guard let replaced = replaced.take() else { return }
      control.endRefreshing()
      collectionView.refreshControl = replaced.control
      collectionView.alwaysBounceVertical = replaced.bounces
    }

    private func makeControl() -> UIRefreshControl {
      let control = UIRefreshControl()
      control.addAction(UIAction { [weak self] _ in self?.refresher?.start() }, for: .valueChanged)
      return control
    }
  }
#endif
