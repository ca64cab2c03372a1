/// The name of a kind of view, such as a header or a badge.
public struct ElementKind: RawRepresentable, Hashable, Sendable, ExpressibleByStringLiteral, CustomStringConvertible {
  /// The name.
  public let rawValue: String

  /// Creates a kind from its name.
  public init(rawValue: String) { self.rawValue = rawValue }

  /// Creates a kind from its name.
  public init(stringLiteral value: String) { rawValue = value }

  /// The name.
  public var description: String { rawValue }

  /// A cell.
  public static let cell: ElementKind = "cell"
  /// A section's header.
  public static let header: ElementKind = "header"
  /// A section's footer.
  public static let footer: ElementKind = "footer"
  /// The line under a row of a list.
  public static let separator: ElementKind = "separator"
  /// The background of a grouped list's rows.
  public static let listCard: ElementKind = "list-card"
}
