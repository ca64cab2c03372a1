/// A rectangle with no natural size: a divider, a dot, a placeholder.
public struct CellBox: CellContent, Equatable, Sendable {
  /// The box as a plain value.
  public let body: CellPart

  /// Creates a box, which is clear until it is given a colour.
  public init() { body = CellPart(PartNode(.box)) }
}
