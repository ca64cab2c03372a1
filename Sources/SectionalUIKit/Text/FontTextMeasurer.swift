#if canImport(UIKit)
  import Sectional
  import UIKit

  /// Measures text in a real font, with TextKit. It is what a ``SectionView`` measures with by default.
  public struct FontTextMeasurer: FontMeasuring {
    /// The font for a size and a weight. Give your labels the same.
    public let font: @Sendable (TextFont) -> UIFont

    /// Creates a measurer for a typeface, by default the system's.
    public init(font: @escaping @Sendable (TextFont) -> UIFont = { $0.systemFont }) { self.font = font }

    /// Returns the lines and the size of a text. Empty text, and text of no size, has no lines.
    ///
    /// A width that is NaN sets no limit, and a negative one counts as zero.
    public func measure(_ text: String, style: TextStyle, width: CGFloat) -> TextMeasurement {
      guard style.font.size > 0 else { return TextMeasurement(size: .zero, lines: [], lineHeight: 0) }
      let font = platformFont(for: style.font)
      let leading = font.leading(for: style.font)
      let layout = TextKitLines(
        [NSAttributedString(string: text, attributes: [.font: font])], style: style, width: width)
      var result = TextMeasurement(
        size: .zero, lines: layout.lines.map(layout.string), lineHeight: font.lineHeight + leading,
        isTruncated: layout.lines.contains { $0.back != nil })
      if let last = layout.lines.last {
        result.size.width = layout.lines.reduce(0) { max($0, min($1.usedRect.width, layout.room)) }
        result.size.height = last.usedRect.maxY + leading * CGFloat(layout.lines.count - 1)
        result.firstBaseline = font.ascender
        result.lastBaseline = result.size.height + font.descender
      }
      result.addLineSpacing(style.lineSpacing)
      return result
    }

    func platformFont(for wanted: TextFont) -> UIFont {
      var usable = wanted
      // To UIKit a size of zero means a default size.
      usable.size = max(wanted.usableSize, 0.01)
      return font(usable)
    }
  }

  extension UIFont {
    /// What a label adds between the lines of a text style.
    func leading(for font: TextFont) -> CGFloat { font.style == nil ? 0 : leading }
  }
#endif
