import Foundation

extension Paragraph {
  func measure(style: TextStyle, width: CGFloat) -> TextMeasurement {
    let wrapper = LineWrapper(text: text, width: width, pointsPerUnit: 1)
    var stacker = LineStacker(
      runs: runs, fonts: fonts, metrics: faces.map(\.lineMetrics), lineHeight: baseFace.lineMetrics.pitch,
      room: wrapper.room)
    var directions = ParagraphDirections(text)
    wrapper.forEachLine(style: style, ellipsisWidth: ellipsisWidth) { line in
      add(line.front, to: &stacker)
      if let back = line.back {
        let run = owners[ellipsisCluster(front: line.front, back: back)]
        stacker.addEllipsis(ofRun: run, width: ellipsisWidth(front: line.front, back: back))
        add(back, to: &stacker)
      }
      let start = line.front.lowerBound
      stacker.endLine(
        startingRun: owners[min(start, owners.count - 1)], isRightToLeft: directions.isRightToLeft(at: start))
    }
    var result = stacker.measurement
    result.firstApproximatedScalar = text.firstApproximatedScalar
    result.addLineSpacing(style.lineSpacing)
    return result
  }

  private func add(_ clusters: Range<Int>, to stacker: inout LineStacker) {
    var start = clusters.lowerBound
    for last in clusters where last + 1 == clusters.upperBound || owners[last + 1] != owners[last] {
      // The kerning against the run before counts to this one, so that the pieces add up to the line.
      let width = text.width(of: clusters.lowerBound..<last + 1) - text.width(of: clusters.lowerBound..<start)
      stacker.add(text.string(of: start..<last + 1), ofRun: owners[last], width: width)
      start = last + 1
    }
  }

  /// The cluster whose run the "…" belongs to: its neighbour, or else the first that it hides.
  private func ellipsisCluster(front: Range<Int>, back: Range<Int>) -> Int {
    front.last ?? back.first ?? front.lowerBound
  }

  private func ellipsisWidth(front: Range<Int>, back: Range<Int>) -> Double {
    let cluster = ellipsisCluster(front: front, back: back)
    let face = faces[owners[cluster]]
    let previous = front.last.flatMap { text.clusters[$0].glyph }
    let next = back.first.flatMap { areShapedTogether(cluster, $0) ? text.clusters[$0].glyph : nil }
    return face.ellipsisWidth(after: previous, before: next) * face.pointsPerUnit
  }
}
