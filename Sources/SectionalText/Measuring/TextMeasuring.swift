import Foundation

/// Breaks text into lines and finds its size.
///
/// ``MetricsTextMeasurer`` gives the same answer on every machine. Conform to use a platform's own text engine.
public protocol TextMeasuring: Sendable {
  /// Returns the lines and the size of a text.
  ///
  /// Measuring again at any width from the one that came out up to the one that went in must give the same lines.
  ///
  /// - Parameters:
  ///   - text: The text, which may have several paragraphs.
  ///   - style: The font, already scaled for Dynamic Type, and the line limit.
  ///   - width: The room for a line in points, or `.infinity` to break only at newlines.
  /// - Returns: A measurement that is not rounded to pixels.
  func measure(_ text: String, style: TextStyle, width: CGFloat) -> TextMeasurement

  /// Returns the lines and the size of runs that wrap and truncate as one text, and where each run lies.
  ///
  /// The default measures each word with ``measure(_:style:width:)``, and fills the lines itself.
  ///
  /// - Parameters:
  ///   - runs: The runs in reading order, with their fonts already scaled.
  ///   - style: The line limit, and the font of the runs that have none.
  ///   - width: The room for a line in points, or `.infinity` to break only at newlines.
  /// - Returns: A measurement with pieces that is not rounded to pixels.
  func measure(runs: [TextRun], style: TextStyle, width: CGFloat) -> TextMeasurement
}
