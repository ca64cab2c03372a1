/// A stretch of one axis. Unlike a range, it may be empty or infinite without trapping.
struct Interval: Equatable, Sendable {
  var low: Double
  var high: Double

  static var empty: Interval { Interval(low: .infinity, high: -.infinity) }

  /// Touching is not enough.
  func overlaps(_ other: Interval) -> Bool { low < other.high && other.low < high }

  func moved(by offset: Double) -> Interval { Interval(low: low + offset, high: high + offset) }

  func widened(by margin: Double) -> Interval { Interval(low: low - margin, high: high + margin) }

  func union(_ other: Interval) -> Interval { Interval(low: min(low, other.low), high: max(high, other.high)) }

  /// The nearest value inside. Where the interval is empty, `low` wins.
  func clamp(_ value: Double) -> Double { max(low, min(value, high)) }

  /// Which copies of this interval can overlap `window`, where the first is this one and each is `step` after the last.
  func copies(_ all: Range<Int>, step: Double, overlapping window: Interval) -> Range<Int> {
    func index(_ steps: Double) -> Int {
      steps > 0 ? (steps < Double(all.count) ? all.lowerBound + Int(steps) : all.upperBound) : all.lowerBound
    }
    let first = index((window.low - high) / step)
    return first..<max(first, index((window.high - low) / step + 1))
  }
}

extension Interval {
  /// The stretch of a rectangle's side, whose length may be negative or infinite.
  init(start: Double, length: Double) {
    let end = length.isInfinite ? length : start + length
    self = start.isNaN || end.isNaN ? .empty : Interval(low: min(start, end), high: max(start, end))
  }
}
