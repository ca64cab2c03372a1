import Foundation
import Sectional

extension Benchmark {
  /// Each wraps a text to a phone's width. The count is in Unicode scalars.
  static let text: [Benchmark] = [
    wrapping("text", "A narrow stair led up to the attic, where twelve jars of quince stood waiting for winter. "),
    wrapping("text-chinese", "窄窄的楼梯通向阁楼，十二罐果酱在那里等着冬天。"),
    wrapping("text-unbroken", "m"),
    wrapping("text-marks", "\u{301}\u{323}"),
  ]

  private static func wrapping(_ name: String, _ pattern: String) -> Benchmark {
    Benchmark(name: name) { count in
      let scalars = Array(pattern.unicodeScalars)
      let text = String(String.UnicodeScalarView((0..<count).map { scalars[$0 % scalars.count] }))
      let context = SizingContext(availableWidth: 358)
      return Sample {
        context.measure("Loads the font.")
      } operation: { _, _ in
        context.measure(text)
      }
    }
  }
}
