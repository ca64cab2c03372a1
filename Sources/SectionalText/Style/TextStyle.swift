import Foundation

/// Where "…" stands in the last line of text that has more lines than its limit.
public enum TextTruncation: String, CaseIterable, Sendable {
  /// The line shows the end of the text.
  case head
  /// The line shows its own start and the end of the text.
  case middle
  /// The line shows its own start.
  case tail
}

/// All that decides the size of a text, other than the width it is given.
public struct TextStyle: Hashable, Sendable {
  /// The size, weight and typeface.
  public var font: TextFont
  /// The most lines to show. There is no limit when this is `nil` or, as for a `UILabel`, zero or less.
  public var lineLimit: Int?
  /// What the last line shows when the text has more lines than ``lineLimit``.
  public var truncation: TextTruncation
  /// Points added between lines, at every text size. A negative number or NaN counts as zero.
  public var lineSpacing: CGFloat = 0

  /// Creates a style, by default body text of any number of lines.
  public init(font: TextFont = TextFont(), lineLimit: Int? = nil, truncation: TextTruncation = .tail) {
    self.font = font
    self.lineLimit = lineLimit
    self.truncation = truncation
  }

  /// Creates a style with extra room between its lines.
  public init(
    font: TextFont = TextFont(), lineLimit: Int? = nil, truncation: TextTruncation = .tail, lineSpacing: CGFloat
  ) {
    self.init(font: font, lineLimit: lineLimit, truncation: truncation)
    self.lineSpacing = lineSpacing
  }

  /// Returns this style with its font size multiplied, up to the font's largest size.
  ///
  /// A scale that is not a positive, finite number changes nothing.
  public func scaled(by scale: CGFloat) -> TextStyle {
    guard scale > 0, scale.isFinite else { return self }
    var style = self
    style.font = font.scaled(by: scale)
    return style
  }
}
