#if canImport(UIKit)
  import Sectional
  import UIKit

  /// How UIKit names an element.
  @MainActor
  struct ElementAddress {
    /// What a kind starts with, to say what else it holds.
    enum Prefix: String, CaseIterable {
      /// Followed by an index in the configuration, since the index path of such an item is not documented.
      case layoutWide = "Sectional.layoutWide."
      case decoration = "Sectional.decoration."
      /// A badge or a separator that ``HostLayout`` places itself. It has the engine's index.
      case attachment = "Sectional.attachment."
    }

    /// `nil` for a cell.
    let kind: String?
    let indexPath: IndexPath

    /// UIKit's kind for one of a section's aliases.
    static func kind(for alias: ElementKind) -> String {
      switch alias {
      case .header: UICollectionView.elementKindSectionHeader
      case .footer: UICollectionView.elementKindSectionFooter
      default: alias.rawValue
      }
    }

    static func kind(_ prefix: Prefix, _ name: some CustomStringConvertible) -> String {
      prefix.rawValue + name.description
    }

    func name(after prefix: Prefix) -> String? {
      kind.flatMap { $0.hasPrefix(prefix.rawValue) ? String($0.dropFirst(prefix.rawValue.count)) : nil }
    }
  }

  extension UICollectionViewLayoutAttributes {
    var address: ElementAddress { ElementAddress(kind: representedElementKind, indexPath: indexPath) }
  }

  extension StagedContent {
    /// `nil` if the address names nothing. UIKit has been seen to pass index paths that are empty.
    func id(at address: ElementAddress) -> ElementID? {
      if let position = address.name(after: .layoutWide).flatMap({ Int($0) }) {
        let items = environment.configuration.boundarySupplementaryItems
        return items.indices.contains(position) ? items.id(at: position, section: nil) : nil
      }
      let indexPath = address.indexPath
      guard indexPath.count == 2 else { return nil }
      guard let kind = address.kind else { return ElementID(cellAt: indexPath) }
      if let name = address.name(after: .attachment) {
        return ElementID(kind: ElementKind(rawValue: name), section: indexPath.section, item: indexPath.item)
      }
      if let alias = address.name(after: .decoration) {
        return id(ofAlias: ElementKind(rawValue: alias), section: indexPath.section, index: 0)
      }
      let alias = [ElementKind.header, .footer].first { ElementAddress.kind(for: $0) == kind }
      return id(ofAlias: alias ?? ElementKind(rawValue: kind), section: indexPath.section, index: indexPath.item)
    }
  }
#endif
