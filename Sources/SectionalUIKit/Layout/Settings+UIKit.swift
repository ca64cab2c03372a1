#if canImport(UIKit)
  import Sectional
  import UIKit

  extension UICollectionViewCompositionalLayoutConfiguration {
    /// Takes a repaired configuration.
    static func make(_ configuration: LayoutConfiguration) -> UICollectionViewCompositionalLayoutConfiguration {
      let result = UICollectionViewCompositionalLayoutConfiguration()
      result.scrollDirection = configuration.scrollDirection == .vertical ? .vertical : .horizontal
      result.interSectionSpacing = configuration.interSectionSpacing
      result.contentInsetsReference = configuration.contentInsetsReference == .none ? .none : .safeArea
      result.boundarySupplementaryItems = configuration.boundarySupplementaryItems.enumerated().map { index, item in
        .make(item, kind: ElementAddress.kind(.layoutWide, index))
      }
      return result
    }
  }

  extension NSDirectionalEdgeInsets {
    init(_ insets: LayoutInsets) {
      self.init(top: insets.top, leading: insets.leading, bottom: insets.bottom, trailing: insets.trailing)
    }
  }

  extension UIContentInsetsReference {
    init(_ reference: ContentInsetsReference) {
      switch reference {
      case .automatic: self = .automatic
      case .none: self = .none
      case .safeArea: self = .safeArea
      }
    }
  }

  extension UICollectionLayoutSectionOrthogonalScrollingBehavior {
    init(_ behavior: OrthogonalScrollingBehavior) {
      switch behavior {
      case .none: self = .none
      case .continuous: self = .continuous
      case .continuousGroupLeadingBoundary: self = .continuousGroupLeadingBoundary
      case .paging: self = .paging
      case .groupPaging: self = .groupPaging
      case .groupPagingCentered: self = .groupPagingCentered
      }
    }
  }
#endif
