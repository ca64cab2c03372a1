@MainActor
open class NSCollectionLayoutSection: NSObject {
  open var contentInsets = NSDirectionalEdgeInsets.zero
  open var contentInsetsReference = UIContentInsetsReference.automatic
  @available(iOS 16.0, *)
  open var supplementaryContentInsetsReference = UIContentInsetsReference.automatic
  open var interGroupSpacing: CGFloat = 0
  open var orthogonalScrollingBehavior = UICollectionLayoutSectionOrthogonalScrollingBehavior.none
  open var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []
  open var decorationItems: [NSCollectionLayoutDecorationItem] = []
  let group: NSCollectionLayoutGroup
  private(set) var list: UICollectionLayoutListConfiguration?

  public init(group: NSCollectionLayoutGroup) { self.group = group }

  public static func list(
    using configuration: UICollectionLayoutListConfiguration, layoutEnvironment: any NSCollectionLayoutEnvironment
  ) -> NSCollectionLayoutSection {
    let size = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .estimated(44))
    let section = NSCollectionLayoutSection(group: .vertical(layoutSize: size, subitems: [.init(size: size)]))
    section.list = configuration
    return section
  }

  /// What UIKit would throw on.
  var violations: [Violation] {
    func all(in item: NSCollectionLayoutItem) -> [NSCollectionLayoutItem] {
      [item] + item.anchoredItems + ((item as? NSCollectionLayoutGroup)?.subitems ?? []).flatMap(all)
    }
    let items = all(in: group) + boundarySupplementaryItems
    let kinds =
      items.compactMap { ($0 as? NSCollectionLayoutSupplementaryItem)?.elementKind }
      + decorationItems.map(\.elementKind)
    let lengths = items.flatMap { [$0.layoutSize.widthDimension.dimension, $0.layoutSize.heightDimension.dimension] }
    let counts = items.compactMap { $0 as? NSCollectionLayoutGroup }.map {
      $0.repeatCount ?? $0.customItems?.count ?? $0.subitems.count
    }
    return (Set(kinds).count < kinds.count ? [.duplicateKind] : [])
      + (lengths.allSatisfy { $0.isFinite && $0 > 0 } ? [] : [.invalidSize])
      + (counts.allSatisfy { $0 > 0 } ? [] : [.emptyGroup])
  }
}

public struct UIListSeparatorConfiguration {
  public enum Visibility { case automatic, visible, hidden }

  public var topSeparatorVisibility = Visibility.automatic
  public var bottomSeparatorVisibility = Visibility.automatic
  public var bottomSeparatorInsets = NSDirectionalEdgeInsets.zero
}

public struct UICollectionLayoutListConfiguration {
  public enum Appearance { case plain, grouped, insetGrouped, sidebar, sidebarPlain }
  public typealias SwipeActionsConfigurationProvider = (IndexPath) -> UISwipeActionsConfiguration?

  public var backgroundColor: UIColor?
  public var showsSeparators = true
  public var separatorConfiguration = UIListSeparatorConfiguration()
  public var itemSeparatorHandler: ((IndexPath, UIListSeparatorConfiguration) -> UIListSeparatorConfiguration)?
  public var leadingSwipeActionsConfigurationProvider: SwipeActionsConfigurationProvider?
  public var trailingSwipeActionsConfigurationProvider: SwipeActionsConfigurationProvider?

  public init(appearance: Appearance) {}
}
