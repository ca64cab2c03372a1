#if canImport(UIKit)
  import Sectional
  import UIKit

  /// Holds a background. UIKit makes decorations without the data source, so this one asks for its content itself.
  final class DecorationView: UICollectionReusableView {
    private(set) var address: ElementAddress?

    var content: UICollectionReusableView? {
      didSet {
        guard content !== oldValue else { return }
        oldValue?.removeFromSuperview()
        content?.frame = bounds
        content?.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        content.map(addSubview)
      }
    }

    override func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) {
      super.apply(layoutAttributes)
      address = layoutAttributes.address
      askForContent()
    }

    override func didMoveToSuperview() {
      super.didMoveToSuperview()
      askForContent()
    }

    /// Draws what the engine adds to a list, unless the app gave it a view.
    func paint(as element: LayoutElement, in section: LayoutSection?) {
      backgroundColor = nil
      layer.cornerRadius = 0
      guard content == nil else { return }
      if element.kind == .separator { backgroundColor = .separator }
      if element.kind == .listCard, case .list(let list) = section?.arrangement {
        backgroundColor = .secondarySystemGroupedBackground
        layer.cornerRadius = list.appearance.cornerRadius
      }
    }

    private func askForContent() {
      let owner = sequence(first: self as UIView) { $0.superview }.lazy.compactMap { $0 as? UICollectionView }.first
      (owner?.dataSource as? DataSource)?.fill(self)
    }
  }
#endif
