#if canImport(UIKit)
  import Sectional
  import UIKit

  /// Measures text in a real font, with TextKit. It is what a ``SectionView`` measures with by default.
  public struct FontTextMeasurer: FontMeasuring {
    /// More room than any text needs. TextKit takes no infinity.
    private static let unlimited: CGFloat = LayoutLimits.length

    /// The font for a size and a weight. Give your labels the same.
    public let font: @Sendable (TextFont) -> UIFont

    /// Creates a measurer for a typeface, by default the system's.
    public init(font: @escaping @Sendable (TextFont) -> UIFont = { $0.systemFont }) { self.font = font }

    /// Returns the lines and the size of a text. Empty text, and text of no size, has no lines.
    ///
    /// A width that is NaN sets no limit, and a negative one counts as zero.
    public func measure(_ text: String, style: TextStyle, width: CGFloat) -> TextMeasurement {
      guard style.font.size > 0 else { return TextMeasurement(size: .zero, lines: [], lineHeight: 0) }
      let font = font(TextFont(size: min(style.font.size, Self.unlimited), weight: style.font.weight))
      let room = width.isNaN ? Self.unlimited : min(max(0, width), Self.unlimited)
      // A width of zero would mean no limit.
      let container = NSTextContainer(size: CGSize(width: max(room, 0.01), height: .greatestFiniteMagnitude))
      container.lineFragmentPadding = 0
      container.maximumNumberOfLines = max(0, style.lineLimit ?? 0)
      container.lineBreakMode = container.maximumNumberOfLines == 0 ? .byWordWrapping : .init(style.truncation)
      let manager = NSLayoutManager()
      manager.usesFontLeading = false
      manager.addTextContainer(container)
      let storage = NSTextStorage(string: text, attributes: [.font: font])
      storage.addLayoutManager(manager)

      var result = TextMeasurement(size: .zero, lines: [], lineHeight: font.lineHeight)
      // The manager does not keep its storage alive.
      withExtendedLifetime(storage) {
        let source = NSString(string: text)
        manager.enumerateLineFragments(forGlyphRange: manager.glyphRange(for: container)) { _, used, _, glyphs, _ in
          let (line, isTruncated) = manager.line(of: source, glyphs: glyphs)
          result.lines.append(line)
          result.isTruncated = result.isTruncated || isTruncated
          result.size = CGSize(width: max(result.size.width, min(used.width, room)), height: used.maxY)
        }
      }
      return result
    }
  }

  extension NSLayoutManager {
    /// A line as it is shown: with "…" for what is left out, and without trailing spaces or a newline.
    fileprivate func line(of text: NSString, glyphs: NSRange) -> (text: String, isTruncated: Bool) {
      func string(_ start: Int, _ end: Int) -> String {
        let range = NSRange(location: start, length: max(0, end - start))
        return text.substring(with: characterRange(forGlyphRange: range, actualGlyphRange: nil))
      }
      let hidden = truncatedGlyphRange(inLineFragmentForGlyphAt: glyphs.location)
      let isTruncated = hidden.location != NSNotFound
      var line =
        isTruncated
        ? string(glyphs.location, hidden.location) + "…" + string(hidden.upperBound, glyphs.upperBound)
        : string(glyphs.location, glyphs.upperBound)
      while line.last?.isWhitespace == true { line.removeLast() }
      return (line, isTruncated)
    }
  }
#endif
