/// The vertical lengths of a line, in points.
package struct LineMetrics {
  /// The share of a line above its baseline where nothing states it. It is that of both Inter and San Francisco.
  static let usualAscent: Double = 0.8

  var ascent: Double
  var height: Double
  /// From this line's top to the next one's. A text style's leading makes it differ from `height`.
  package var pitch: Double

  package init(ascent: Double, height: Double, pitch: Double) {
    self.ascent = ascent
    self.height = height
    self.pitch = pitch
  }

  /// The metrics of a line that holds both.
  func union(_ other: LineMetrics) -> LineMetrics {
    let top = max(ascent, other.ascent)
    let total = top + max(height - ascent, other.height - other.ascent)
    return LineMetrics(ascent: top, height: total, pitch: total + max(pitch - height, other.pitch - other.height))
  }
}
