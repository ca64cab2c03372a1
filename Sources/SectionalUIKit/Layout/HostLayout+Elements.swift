#if canImport(UIKit)
  import Sectional
  import UIKit

  // While cells make way for a dragged one, a layout's index paths are not the data's.
  extension HostLayout {
    /// How far a badge may reach past its cell and still be found.
    static let overhang: CGFloat = 100

    func id(of attributes: UICollectionViewLayoutAttributes) -> ElementID? {
      guard attributes.representedElementCategory == .cell else { return staged?.id(at: attributes.address) }
      guard attributes.indexPath.count == 2 else { return nil }
      return collectionView?.dataSourceIndexPath(forPresentationIndexPath: attributes.indexPath).map(
        ElementID.init(cellAt:))
    }

    func frame(ofItemAt indexPath: IndexPath) -> CGRect? {
      guard staged?.content.contains(indexPath) == true else { return nil }
      return collectionView?.presentationIndexPath(forDataSourceIndexPath: indexPath).flatMap(layoutAttributesForItem)?
        .frame
    }

    func elements(in rect: CGRect) -> [LayoutElement] {
      (layoutAttributesForElements(in: rect) ?? []).compactMap { attributes in
        id(of: attributes).flatMap { staged?.element($0, at: attributes.frame) }
      }
    }

    /// What hangs on a cell although UIKit has no item to hang it on. A vertical list draws its separators itself.
    func attachments(of cell: UICollectionViewLayoutAttributes) -> [UICollectionViewLayoutAttributes] {
      guard let staged, cell.representedElementCategory == .cell, let indexPath = id(of: cell)?.cellIndexPath else {
        return []
      }
      return staged.attachments(ofCellAt: indexPath, frame: cell.frame)
        .filter { $0.category != .separator || staged.environment.scrollDirection == .horizontal }
        .map { element in
          let attributes = Self.attributes(ofAttachment: element.kind, at: [indexPath.section, element.item])
          attributes.frame = element.frame
          attributes.zIndex = element.zIndex
          return attributes
        }
    }

    /// `nil` for the address of anything else. One that an update removes is hidden, since UIKit throws on `nil`.
    func attachment(at address: ElementAddress) -> UICollectionViewLayoutAttributes? {
      guard let name = address.name(after: .attachment) else { return nil }
      if let row = staged?.id(at: address).flatMap({ staged?.element($0) })?.anchorItem,
        let cell = layoutAttributesForItem(at: [address.indexPath.section, row]),
        let found = attachments(of: cell).first(where: {
          $0.representedElementKind == address.kind && $0.indexPath == address.indexPath
        })
      {
        return found
      }
      let gone = Self.attributes(ofAttachment: ElementKind(rawValue: name), at: address.indexPath)
      gone.isHidden = true
      return gone
    }

    private static func attributes(ofAttachment kind: ElementKind, at indexPath: IndexPath)
      -> UICollectionViewLayoutAttributes
    {
      let name = ElementAddress.kind(.attachment, kind)
      return kind == .separator
        ? UICollectionViewLayoutAttributes(forDecorationViewOfKind: name, with: indexPath)
        : UICollectionViewLayoutAttributes(forSupplementaryViewOfKind: name, with: indexPath)
    }
  }
#endif
