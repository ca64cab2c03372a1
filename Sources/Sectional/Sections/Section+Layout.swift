import Foundation

extension Section {
  /// Lays the cells out by `group` instead of the cell's own.
  public func layout(_ group: LayoutGroup) -> Self { layout(LayoutSection(group: group)) }

  /// Lays the section out by a whole descriptor: groups, a flow, a waterfall or a list.
  ///
  /// The header and the footer are added, unless the descriptor has a boundary item of their kind.
  public func layout(_ descriptor: LayoutSection) -> Self {
    layout { _ in descriptor }.modified { $0.recipe.isAdaptive = false }
  }

  /// Lays the section out by a descriptor that depends on the environment, such as on its width.
  ///
  /// The closure is called for every update and every change of the viewport, but not while scrolling.
  public func layout(_ descriptor: @escaping (LayoutEnvironment) -> LayoutSection) -> Self {
    modified {
      $0.recipe.base = .made(descriptor)
      $0.recipe.isAdaptive = true
    }
  }

  /// Lays the cells out by a group that depends on the environment, such as on its width.
  public func layout(_ group: @escaping (LayoutEnvironment) -> LayoutGroup) -> Self {
    layout { LayoutSection(group: group($0)) }
  }

  /// Sets the room around the section's groups.
  public func contentInsets(_ insets: LayoutInsets) -> Self { adjusted { $0.contentInsets = insets } }

  /// Sets whether the section keeps clear of the safe area.
  public func contentInsetsReference(_ reference: ContentInsetsReference) -> Self {
    adjusted { $0.contentInsetsReference = reference }
  }

  /// Centres the section, with its insets, in a collection that is wider than `width`.
  public func maximumContentWidth(_ width: CGFloat?) -> Self { adjusted { $0.maximumContentWidth = width } }

  /// Lets the section's last self-sizing item grow until the content fills the visible region.
  public func fillsRemainingSpace(_ fills: Bool = true) -> Self { adjusted { $0.fillsRemainingSpace = fills } }

  /// Sets the gap between groups.
  public func interGroupSpacing(_ spacing: CGFloat) -> Self { adjusted { $0.interGroupSpacing = spacing } }

  /// Makes the section scroll across the collection, as a carousel.
  public func orthogonalScrollingBehavior(_ behavior: OrthogonalScrollingBehavior) -> Self {
    adjusted { $0.orthogonalScrollingBehavior = behavior }
  }

  func modified(_ change: (inout Self) -> Void) -> Self {
    var copy = self
    change(&copy)
    return copy
  }

  func adjusted(_ adjustment: @escaping (inout LayoutSection) -> Void) -> Self {
    modified { $0.recipe.adjustments.append(adjustment) }
  }
}
