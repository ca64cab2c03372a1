extension LineWrapper {
  /// The fullest line that shows the start of `rest`, its end, or both, with "…" for what lies between.
  ///
  /// Neither part reaches across a newline, and no space stands beside the "…".
  func truncatedLine(of rest: Range<Int>, at truncation: TextTruncation, ellipsisWidth: EllipsisWidth) -> TextLine {
    func width(of front: Range<Int>, andEllipsisBefore back: Range<Int>) -> Double {
      text.width(of: front) + text.width(of: back) + ellipsisWidth(front, back)
    }

    var hidden = rest
    var front = rest.lowerBound..<rest.lowerBound
    var back = rest.upperBound..<rest.upperBound
    var best = (front: front, back: back)

    // Kerning against the "…" can make a longer line the narrower one, so look on until the text alone overflows.
    // So can kerning against the first cluster of `back`, which therefore does not count.
    while hidden.count > 1,
      fits(text.width(of: front) + text.width(of: back) - (back.first.map { text.clusters[$0].advance } ?? 0))
    {
      let first = text.clusters[hidden.lowerBound].kind
      let last = text.clusters[hidden.upperBound - 1].kind
      let frontCanGrow = truncation != .head && first != .newline
      let backCanGrow = truncation != .tail && last != .newline
      if frontCanGrow, !backCanGrow || text.width(of: front) <= text.width(of: back) {
        hidden.removeFirst()
        if first == .visible { front = rest.lowerBound..<hidden.lowerBound }
      } else if backCanGrow {
        hidden.removeLast()
        if last == .visible { back = hidden.upperBound..<rest.upperBound }
      } else {
        break
      }
      if fits(width(of: front, andEllipsisBefore: back)) { best = (front, back) }
    }
    return TextLine(front: best.front, back: best.back, width: width(of: best.front, andEllipsisBefore: best.back))
  }
}
