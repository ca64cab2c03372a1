/// The reader's choice of text size in Dynamic Type, by SwiftUI's names. The default is ``large``.
public enum TextSize: String, CaseIterable, Comparable, Sendable {
  case xSmall, small, medium, large, xLarge, xxLarge, xxxLarge
  case accessibility1, accessibility2, accessibility3, accessibility4, accessibility5

  /// Whether it is one of the five largest sizes, at which a row often has to become a column.
  public var isAccessibilitySize: Bool { self >= .accessibility1 }

  /// Returns whether the first size is the smaller.
  public static func < (left: TextSize, right: TextSize) -> Bool { left.rank < right.rank }

  /// The place among the sizes, from 0 to 11.
  var rank: Int {
    switch self {
    case .xSmall: 0
    case .small: 1
    case .medium: 2
    case .large: 3
    case .xLarge: 4
    case .xxLarge: 5
    case .xxxLarge: 6
    case .accessibility1: 7
    case .accessibility2: 8
    case .accessibility3: 9
    case .accessibility4: 10
    case .accessibility5: 11
    }
  }
}
