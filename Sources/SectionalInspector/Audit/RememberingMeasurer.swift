import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// Measures each text once. On one device the audit asks four times: to lay out and to check, in each direction.
final class RememberingMeasurer: TextMeasuring, @unchecked Sendable {
  private struct Question: Hashable {
    /// Hashing a string normalises it, which is quadratic in a run of combining marks.
    let utf8: [UInt8]
    let style: TextStyle
    let width: CGFloat
  }

  private static let capacity: Int = 50_000

  private let base: any TextMeasuring
  private let lock: NSLock = NSLock()
  private var answers: [Question: TextMeasurement] = [:]

  init(_ base: any TextMeasuring) { self.base = base }

  func measure(_ text: String, style: TextStyle, width: CGFloat) -> TextMeasurement {
    // NaN equals nothing, so it cannot be part of a key.
    if width.isNaN || style.font.size.isNaN { return base.measure(text, style: style, width: width) }
    let question = Question(utf8: Array(text.utf8), style: style, width: width)
    return lock.withLock {
      if let answer = answers[question] { return answer }
      let answer = base.measure(text, style: style, width: width)
      if answers.count < Self.capacity { answers[question] = answer }
      return answer
    }
  }

  func measure(runs: [TextRun], style: TextStyle, width: CGFloat) -> TextMeasurement {
    base.measure(runs: runs, style: style, width: width)
  }
}
