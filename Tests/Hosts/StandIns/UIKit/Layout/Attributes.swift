@MainActor
open class UICollectionViewLayoutAttributes: NSObject {
  open var frame: CGRect
  open var indexPath: IndexPath
  open var zIndex: Int
  private let slot: Slot
  /// Where the reader sees it, which in a carousel need not be `frame`.
  let shownFrame: CGRect
  /// How far along the content it starts.
  let start: CGFloat
  /// The size that the view chose, before any layout saw it.
  var fittedSize: CGSize?

  init(_ slot: Slot, at indexPath: IndexPath, frame: CGRect, shownFrame: CGRect, start: CGFloat) {
    self.slot = slot
    self.indexPath = indexPath
    self.frame = frame
    self.shownFrame = shownFrame
    self.start = start
    zIndex = slot.zIndex
  }

  public var representedElementKind: String? { slot.kind }
  public var representedElementCategory: UICollectionView.ElementCategory { slot.category }

  var record: ElementRecord { slot.record }
  var isSelfSizing: Bool { slot.isSelfSizing }
  /// The section of the carousel that it scrolls with.
  var carousel: Int? { slot.isInCarousel ? indexPath.first : nil }

  func duplicate() -> UICollectionViewLayoutAttributes {
    .init(slot, at: indexPath, frame: frame, shownFrame: shownFrame, start: start)
  }
}

@MainActor
open class UICollectionViewLayoutInvalidationContext: NSObject {
  open private(set) var invalidatedItemIndexPaths: [IndexPath]?
  open private(set) var invalidatedSupplementaryIndexPaths: [String: [IndexPath]]?
  open var contentOffsetAdjustment = CGPoint.zero
  var preferredSize: CGSize?

  public override init() {}

  open func invalidateItems(at indexPaths: [IndexPath]) {
    invalidatedItemIndexPaths = (invalidatedItemIndexPaths ?? []) + indexPaths
  }

  open func invalidateSupplementaryElements(ofKind elementKind: String, at indexPaths: [IndexPath]) {
    invalidatedSupplementaryIndexPaths = (invalidatedSupplementaryIndexPaths ?? [:]).merging(
      [elementKind: indexPaths], uniquingKeysWith: +)
  }
}
