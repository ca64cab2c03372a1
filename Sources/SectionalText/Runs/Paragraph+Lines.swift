import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

extension Paragraph {
  func measure(style: TextStyle, width: CGFloat) -> TextMeasurement {
    let wrapper = LineWrapper(text: text, width: width, pointsPerUnit: 1)
    var result = TextMeasurement(
      size: .zero, lines: [], lineHeight: CGFloat(baseFace.lineMetrics.pitch),
      firstApproximatedScalar: text.firstApproximatedScalar)
    var directions = ParagraphDirections(text)
    var top = 0.0
    wrapper.forEachLine(style: style, ellipsisWidth: ellipsisWidth) { line in
      var pieces = pieces(of: line)
      let metrics = lineMetrics(of: pieces, startingAt: line.front.lowerBound)
      let baseline = CGFloat(top + metrics.ascent)
      for index in pieces.indices {
        pieces[index].line = result.lines.count
        pieces[index].baseline = baseline
        pieces[index].frame.origin.y = CGFloat(top)
        pieces[index].frame.size.height = CGFloat(metrics.height)
        guard let icon = iconSize(of: pieces[index]) else { continue }
        pieces[index].frame.origin.y = baseline - TextRun.ascent(ofIcon: icon, in: pieces[index].font)
        pieces[index].frame.size.height = icon.height
      }
      pieces.placeSideBySide(isRightToLeft: directions.isRightToLeft(at: line.front.lowerBound))
      if result.lines.isEmpty { result.firstBaseline = baseline }
      result.lastBaseline = baseline
      result.pieces += pieces
      result.lines.append(text.string(of: line))
      result.isTruncated = line.back != nil
      result.size.width = max(result.size.width, CGFloat(min(line.width, wrapper.room)))
      result.size.height = CGFloat(top + metrics.height)
      top += metrics.pitch
    }
    result.addLineSpacing(style.lineSpacing)
    return result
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

  /// The pieces of a line in reading order, with their widths but no place yet.
  private func pieces(of line: TextLine) -> [TextPiece] {
    var pieces = [TextPiece]()
    func append(_ string: String?, run: Int, width: Double) {
      if let string, pieces.last?.run == run, pieces.last?.text != nil {
        pieces[pieces.count - 1].text?.append(string)
        pieces[pieces.count - 1].frame.size.width += CGFloat(width)
      } else {
        let frame = CGRect(x: 0, y: 0, width: width, height: 0)
        pieces.append(TextPiece(run: run, line: 0, text: string, font: fonts[run], frame: frame, baseline: 0))
      }
    }
    func append(_ clusters: Range<Int>) {
      var start = clusters.lowerBound
      for last in clusters where last + 1 == clusters.upperBound || owners[last + 1] != owners[last] {
        // The kerning against the run before counts to this one, so that the pieces add up to the line.
        let width = text.width(of: clusters.lowerBound..<last + 1) - text.width(of: clusters.lowerBound..<start)
        let run = owners[last]
        let icon = runs[run].iconSize
        append(
          icon == nil ? text.string(of: start..<last + 1) : nil, run: run,
          width: icon.map { Double($0.width) } ?? max(width, 0))
        start = last + 1
      }
    }
    append(line.front)
    if let back = line.back {
      let run = owners[ellipsisCluster(front: line.front, back: back)]
      append("…", run: run, width: ellipsisWidth(front: line.front, back: back))
      append(back)
    }
    return pieces
  }

  /// A line with nothing to show is as high as the font at its start.
  private func lineMetrics(of pieces: [TextPiece], startingAt start: Int) -> LineMetrics {
    let first = pieces.first?.run ?? owners[min(start, owners.count - 1)]
    return pieces.reduce(faces[first].lineMetrics) { line, piece in
      var metrics = line.union(faces[piece.run].lineMetrics)
      guard let icon = iconSize(of: piece) else { return metrics }
      let gap = metrics.pitch - metrics.height
      let ascent = Double(TextRun.ascent(ofIcon: icon, in: piece.font))
      metrics = metrics.union(
        LineMetrics(ascent: ascent, height: Double(icon.height), pitch: Double(icon.height) + gap))
      return metrics
    }
  }

  private func iconSize(of piece: TextPiece) -> CGSize? { piece.text == nil ? runs[piece.run].iconSize : nil }
}
