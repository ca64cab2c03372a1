import Foundation

/// Parts side by side, from the leading edge, as in a horizontal `UIStackView`.
public struct CellRow: CellContent, Equatable, Sendable {
  /// Where the parts of a row lie vertically.
  public enum Alignment: String, CaseIterable, Sendable {
    /// Each is as tall as the row.
    case fill
    /// At the top.
    case top
    /// In the middle.
    case center
    /// At the bottom.
    case bottom
    /// The first lines of text are level. A part without text counts with its top edge.
    case firstBaseline
    /// The last lines of text are level. A part without text counts with its bottom edge.
    case lastBaseline
  }

  /// The row as a plain value.
  public let body: CellPart

  /// Creates a row.
  public init(
    spacing: CGFloat = 0, alignment: Alignment = .fill, distribution: CellDistribution = .fill,
    @CellContentBuilder content: () -> CellPart
  ) {
    let across: Arrangement.Alignment =
      switch alignment {
      case .fill: .fill
      case .top: .start
      case .center: .center
      case .bottom: .end
      case .firstBaseline: .firstBaseline
      case .lastBaseline: .lastBaseline
      }
    let arrangement = Arrangement(spacing: Double(spacing), alignment: across, distribution: distribution)
    body = CellPart(PartNode(.row, arrangement, children: content().children))
  }
}
