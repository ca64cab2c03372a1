import Foundation

/// Measures text from tables of font metrics, so that it needs no font and gives the same answer on every machine.
///
/// Lines break by Unicode's line breaking algorithm, and a word that is longer than its line is cut between
/// graphemes. Empty text has no lines and no size. The size is never wider than the width asked for, even when a
/// single grapheme is.
public struct MetricsTextMeasurer: TextMeasuring {
  private let supplied: FontMetrics?

  /// Creates a measurer that follows each font's typeface, and uses Inter for a font that has none.
  public init() {
    supplied = nil
  }

  /// Creates a measurer that measures all text in one typeface, whichever a font names.
  public init(metrics: FontMetrics = .inter) {
    supplied = metrics
  }

  /// The tables that text is measured from.
  public var metrics: FontMetrics { supplied ?? .inter }

  /// Returns the lines and the size of a text.
  ///
  /// A width that is NaN sets no limit, and a negative one counts as zero. So does a negative or NaN font size.
  ///
  /// - Complexity: O(*n*) in the length of the text.
  public func measure(_ text: String, style: TextStyle, width: CGFloat) -> TextMeasurement {
    let face = face(for: style.font)
    return face.measure(face.shaper.shape(text), style: style, width: width)
  }

  /// Returns the lines and the size of runs that wrap and truncate as one text, and where each run lies.
  ///
  /// - Complexity: O(*n*) in the length of the text and the number of runs.
  public func measure(runs: [TextRun], style: TextStyle, width: CGFloat) -> TextMeasurement {
    Paragraph(runs, font: style.font, face: face).measure(style: style, width: width)
  }

  func face(for font: TextFont) -> SizedFace { SizedFace(font, supplied: supplied) }
}
