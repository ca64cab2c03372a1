/// Beginning and ending in code sends no event.
open class UIRefreshControl: UIControl {
  open private(set) var isRefreshing = false { didSet { didChange() } }
  var didChange: () -> Void = {}

  open func beginRefreshing() { isRefreshing = true }
  open func endRefreshing() { isRefreshing = false }
}

extension UIScrollView {
  /// Pulls the content down from its start, if it can be dragged at all.
  func pullToRefresh() {
    guard let refreshControl, !refreshControl.isRefreshing, alwaysBounceVertical || range.lowerBound < range.upperBound
    else { return }
    refreshControl.beginRefreshing()
    refreshControl.send(.valueChanged)
  }
}
