#if canImport(UIKit)
  import Sectional
  import UIKit

  /// How UIKit names a supplementary element.
  @MainActor
  struct SupplementaryAddress {
    /// The index path that UIKit gives a layout-wide item is not documented, so its kind says which one it is.
    private static let layoutWidePrefix: String = "Sectional.layoutWide."

    let kind: String
    let indexPath: IndexPath

    /// The index of a layout-wide item in the configuration.
    fileprivate var layoutWideIndex: Int? {
      kind.hasPrefix(Self.layoutWidePrefix) ? Int(kind.dropFirst(Self.layoutWidePrefix.count)) : nil
    }

    /// One of the section's aliases.
    fileprivate var alias: ElementKind {
      switch kind {
      case UICollectionView.elementKindSectionHeader: .header
      case UICollectionView.elementKindSectionFooter: .footer
      default: ElementKind(rawValue: kind)
      }
    }

    static func kind(for kind: ElementKind) -> String {
      switch kind {
      case .header: UICollectionView.elementKindSectionHeader
      case .footer: UICollectionView.elementKindSectionFooter
      default: kind.rawValue
      }
    }

    static func kind(forLayoutWideItem index: Int) -> String { layoutWidePrefix + String(index) }
  }

  extension StagedContent {
    func id(at address: SupplementaryAddress) -> ElementID? {
      if let index = address.layoutWideIndex {
        let kinds = environment.configuration.boundarySupplementaryItems.map(\.elementKind)
        guard kinds.indices.contains(index) else { return nil }
        return ElementID(kind: kinds[index], section: nil, item: kinds[..<index].count { $0 == kinds[index] })
      }
      guard address.indexPath.count == 2 else { return nil }
      return id(ofAlias: address.alias, section: address.indexPath.section, index: address.indexPath.item)
    }

    /// `nil` for a decoration, whose kind is the layout's own.
    func id(of attributes: UICollectionViewLayoutAttributes) -> ElementID? {
      guard attributes.representedElementCategory != .decorationView else { return nil }
      guard let kind = attributes.representedElementKind else {
        return attributes.indexPath.count == 2 ? ElementID(cellAt: attributes.indexPath) : nil
      }
      return id(at: SupplementaryAddress(kind: kind, indexPath: attributes.indexPath))
    }
  }
#endif
