import Foundation
import SectionalLayout

/// Parts that wrap into lines, as chips do, by the rules of a flow layout.
public struct CellWrap: CellContent, Equatable, Sendable {
  /// The wrap as a plain value.
  public let body: CellPart

  /// Creates a wrap. Without a `lineSpacing`, lines are as far apart as the parts of a line.
  public init(
    spacing: CGFloat = 0, lineSpacing: CGFloat? = nil, alignment: LayoutFlow.Alignment = .leading,
    @CellContentBuilder content: () -> CellPart
  ) {
    let arrangement = Arrangement(
      spacing: Double(spacing), lineSpacing: Double(lineSpacing ?? spacing), lineAlignment: alignment)
    body = CellPart(PartNode(.wrap, arrangement, children: content().children))
  }
}
