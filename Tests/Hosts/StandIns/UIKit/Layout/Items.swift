@MainActor
open class NSCollectionLayoutItem: NSObject {
  public let layoutSize: NSCollectionLayoutSize
  open var contentInsets = NSDirectionalEdgeInsets.zero
  open var edgeSpacing: NSCollectionLayoutEdgeSpacing?
  var anchoredItems: [NSCollectionLayoutSupplementaryItem] = []

  init(size: NSCollectionLayoutSize) { layoutSize = size }

  public convenience init(layoutSize: NSCollectionLayoutSize, supplementaryItems: [NSCollectionLayoutSupplementaryItem])
  {
    self.init(size: layoutSize)
    anchoredItems = supplementaryItems
  }
}

open class NSCollectionLayoutSupplementaryItem: NSCollectionLayoutItem {
  public internal(set) var elementKind = ""
  public private(set) var containerAnchor = NSCollectionLayoutAnchor(edges: [], absoluteOffset: .zero)
  public private(set) var itemAnchor: NSCollectionLayoutAnchor?
  open var zIndex = 1

  public convenience init(
    layoutSize: NSCollectionLayoutSize, elementKind: String, containerAnchor: NSCollectionLayoutAnchor,
    itemAnchor: NSCollectionLayoutAnchor
  ) {
    self.init(size: layoutSize)
    (self.elementKind, self.containerAnchor, self.itemAnchor) = (elementKind, containerAnchor, itemAnchor)
  }
}

open class NSCollectionLayoutBoundarySupplementaryItem: NSCollectionLayoutSupplementaryItem {
  public private(set) var alignment = NSRectAlignment.none
  public private(set) var offset = CGPoint.zero
  open var extendsBoundary = true
  open var pinToVisibleBounds = false

  public convenience init(
    layoutSize: NSCollectionLayoutSize, elementKind: String, alignment: NSRectAlignment, absoluteOffset: CGPoint
  ) {
    self.init(size: layoutSize)
    (self.elementKind, self.alignment, offset) = (elementKind, alignment, absoluteOffset)
  }
}

open class NSCollectionLayoutDecorationItem: NSCollectionLayoutItem {
  public private(set) var elementKind = ""
  open var zIndex = 0

  open class func background(elementKind: String) -> NSCollectionLayoutDecorationItem {
    let item = NSCollectionLayoutDecorationItem(
      size: .init(widthDimension: .fractionalWidth(1), heightDimension: .fractionalHeight(1)))
    item.elementKind = elementKind
    return item
  }
}

@MainActor
open class NSCollectionLayoutGroupCustomItem: NSObject {
  public let frame: CGRect

  public init(frame: CGRect) { self.frame = frame }
}

public typealias NSCollectionLayoutGroupCustomItemProvider =
  (any NSCollectionLayoutEnvironment) -> [NSCollectionLayoutGroupCustomItem]

open class NSCollectionLayoutGroup: NSCollectionLayoutItem {
  private final class Environment: NSObject, NSCollectionLayoutEnvironment {}

  public let subitems: [NSCollectionLayoutItem]
  open var interItemSpacing: NSCollectionLayoutSpacing?
  let isHorizontal: Bool
  let repeatCount: Int?
  /// Whether the count decides the length of its subitem.
  private(set) var dividesEvenly = false
  private(set) var customItems: [NSCollectionLayoutGroupCustomItem]?

  init(_ size: NSCollectionLayoutSize, _ subitems: [NSCollectionLayoutItem], isHorizontal: Bool, count: Int? = nil) {
    (self.subitems, self.isHorizontal, repeatCount) = (subitems, isHorizontal, count)
    super.init(size: size)
  }

  open var supplementaryItems: [NSCollectionLayoutSupplementaryItem] {
    get { anchoredItems }
    set { anchoredItems = newValue }
  }

  open class func horizontal(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem])
    -> NSCollectionLayoutGroup
  { .init(layoutSize, subitems, isHorizontal: true) }

  open class func vertical(layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem])
    -> NSCollectionLayoutGroup
  { .init(layoutSize, subitems, isHorizontal: false) }

  @available(iOS 16.0, *)
  open class func horizontal(
    layoutSize: NSCollectionLayoutSize, repeatingSubitem subitem: NSCollectionLayoutItem, count: Int
  ) -> NSCollectionLayoutGroup { .init(layoutSize, [subitem], isHorizontal: true, count: count) }

  @available(iOS 16.0, *)
  open class func vertical(
    layoutSize: NSCollectionLayoutSize, repeatingSubitem subitem: NSCollectionLayoutItem, count: Int
  ) -> NSCollectionLayoutGroup { .init(layoutSize, [subitem], isHorizontal: false, count: count) }

  // Deprecated in iOS 16, which the stand-in does not enforce.
  open class func horizontal(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int)
    -> NSCollectionLayoutGroup
  {
    let group = NSCollectionLayoutGroup(layoutSize, [subitem], isHorizontal: true, count: count)
    group.dividesEvenly = true
    return group
  }

  open class func vertical(layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int)
    -> NSCollectionLayoutGroup
  {
    let group = NSCollectionLayoutGroup(layoutSize, [subitem], isHorizontal: false, count: count)
    group.dividesEvenly = true
    return group
  }

  open class func custom(
    layoutSize: NSCollectionLayoutSize, itemProvider: @escaping NSCollectionLayoutGroupCustomItemProvider
  ) -> NSCollectionLayoutGroup {
    let group = NSCollectionLayoutGroup(layoutSize, [], isHorizontal: false)
    group.customItems = itemProvider(Environment())
    return group
  }
}
