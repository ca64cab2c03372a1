import Foundation

/// Full-width rows that size themselves, with separators.
public struct LayoutList: Hashable, Sendable {
  /// The height of a row until it is measured.
  public var estimatedRowHeight: CGFloat
  /// Whether each row has a line along its bottom edge. The line takes no room.
  public var showsSeparators: Bool
  /// How far a separator keeps from the ends of its row.
  public var separatorInsets: LayoutInsets
  /// How the list is set off from what lies around it.
  public var appearance: ListAppearance = .plain

  /// Creates a plain list.
  public init(
    estimatedRowHeight: CGFloat = 44, showsSeparators: Bool = true,
    separatorInsets: LayoutInsets = LayoutInsets(leading: 16)
  ) {
    self.estimatedRowHeight = estimatedRowHeight
    self.showsSeparators = showsSeparators
    self.separatorInsets = separatorInsets
  }

  /// Creates a list with an appearance.
  public init(appearance: ListAppearance, estimatedRowHeight: CGFloat = 44) {
    self.init(estimatedRowHeight: estimatedRowHeight)
    self.appearance = appearance
  }
}
