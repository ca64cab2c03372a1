import Foundation

/// The clusters that a line shows.
struct TextLine {
  var front: Range<Int>
  /// What follows the "…" of a truncated line; `nil` for any other line.
  var back: Range<Int>?
  /// In the units of the text.
  var width: Double
}

/// Fills lines greedily with the clusters of a shaped text.
struct LineWrapper {
  /// The room that "…" takes between two stretches of clusters, in the units of the text.
  typealias EllipsisWidth = (_ front: Range<Int>, _ back: Range<Int>) -> Double

  /// In points. Adding padding to a width and taking it off again must not push a word to the next line.
  private static let tolerance: Double = 1e-5

  let text: ShapedText
  /// The width of a line in points.
  let room: Double
  let pointsPerUnit: Double

  init(text: ShapedText, width: CGFloat, pointsPerUnit: Double) {
    self.text = text
    room = width.isNaN ? .infinity : max(Double(width), 0)
    self.pointsPerUnit = pointsPerUnit
  }

  func forEachLine(style: TextStyle, ellipsisWidth: EllipsisWidth, _ body: (TextLine) -> Void) {
    guard !text.clusters.isEmpty else { return }
    let visibleEnd = text.trimmingEnd(of: text.clusters.indices).upperBound
    var start = 0
    for number in 1... {
      let line = endOfLine(from: start)
      let isLastAllowed = number == style.lineLimit
      if isLastAllowed, line.end < visibleEnd {
        return body(truncatedLine(of: start..<visibleEnd, at: style.truncation, ellipsisWidth: ellipsisWidth))
      }
      let shown = text.trimmingEnd(of: start..<line.end)
      body(TextLine(front: shown, width: text.width(of: shown)))
      guard !isLastAllowed, let next = line.next else { return }
      start = next
    }
  }

  func fits(_ units: Double) -> Bool {
    units * pointsPerUnit <= room + Self.tolerance
  }

  /// Where a line ends, and where the next one starts if there is one. A line takes at least one cluster.
  private func endOfLine(from start: Int) -> (end: Int, next: Int?) {
    var opportunity: Int?
    for index in start..<text.clusters.count {
      let cluster = text.clusters[index]
      if cluster.kind == .newline { return (index, index + 1) }
      guard index > start else { continue }
      if cluster.canStartLine { opportunity = index }
      if cluster.kind == .visible, !fits(text.width(of: start..<index + 1)) {
        let end = opportunity ?? index
        return (end, end)
      }
    }
    return (text.clusters.count, nil)
  }
}
