@MainActor
open class UICollectionViewLayoutAttributes: NSObject, @preconcurrency NSCopying {
  open var frame: CGRect
  open var indexPath: IndexPath
  open var zIndex: Int
  open var isHidden = false
  var slot: Slot
  /// Where the reader sees it, which in a carousel need not be `frame`; `nil` if a subclass of the layout made it.
  private let placedFrame: CGRect?
  /// How far along the content it starts.
  let start: CGFloat
  /// The size that the view chose, before any layout saw it.
  var fittedSize: CGSize?

  init(_ slot: Slot, at indexPath: IndexPath, frame: CGRect, shownFrame: CGRect?, start: CGFloat) {
    self.slot = slot
    self.indexPath = indexPath
    self.frame = frame
    placedFrame = shownFrame
    self.start = start
    zIndex = slot.zIndex
  }

  public convenience init(forSupplementaryViewOfKind elementKind: String, with indexPath: IndexPath) {
    self.init(.supplementaryView, kind: elementKind, at: indexPath)
  }

  public convenience init(forDecorationViewOfKind decorationViewKind: String, with indexPath: IndexPath) {
    self.init(.decorationView, kind: decorationViewKind, at: indexPath)
  }

  private convenience init(_ category: UICollectionView.ElementCategory, kind: String, at indexPath: IndexPath) {
    let slot = Slot(
      category: category, kind: kind, index: indexPath.item, record: ElementRecord(), isSelfSizing: false, frame: .zero)
    self.init(slot, at: indexPath, frame: .zero, shownFrame: nil, start: 0)
  }

  public func copy(with zone: NSZone? = nil) -> Any { duplicate() }

  var shownFrame: CGRect { placedFrame ?? frame }
  var isFromSubclass: Bool { placedFrame == nil }

  public var representedElementKind: String? { slot.kind }
  public var representedElementCategory: UICollectionView.ElementCategory { slot.category }

  var record: ElementRecord { slot.record }
  var isSelfSizing: Bool { slot.isSelfSizing }
  /// The section of the carousel that it scrolls with.
  var carousel: Int? { slot.isInCarousel ? indexPath.first : nil }

  func duplicate() -> UICollectionViewLayoutAttributes {
    .init(slot, at: indexPath, frame: frame, shownFrame: placedFrame, start: start)
  }
}

@MainActor
open class UICollectionViewLayoutInvalidationContext: NSObject {
  open private(set) var invalidatedItemIndexPaths: [IndexPath]?
  open private(set) var invalidatedSupplementaryIndexPaths: [String: [IndexPath]]?
  open var contentOffsetAdjustment = CGPoint.zero
  var preferred: (element: UICollectionViewLayoutAttributes, size: CGSize)?

  public override init() {}

  open func invalidateItems(at indexPaths: [IndexPath]) {
    invalidatedItemIndexPaths = (invalidatedItemIndexPaths ?? []) + indexPaths
  }

  open func invalidateSupplementaryElements(ofKind elementKind: String, at indexPaths: [IndexPath]) {
    invalidatedSupplementaryIndexPaths = (invalidatedSupplementaryIndexPaths ?? [:]).merging(
      [elementKind: indexPaths], uniquingKeysWith: +)
  }
}
