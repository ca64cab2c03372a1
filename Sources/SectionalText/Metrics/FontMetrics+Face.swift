import Foundation

extension FontMetrics {
  /// The measurements of one weight of a typeface, in units of which `unitsPerEm` make the font size.
  public struct Face: Sendable {
    /// Added to the distance between any character of one class and a following one of another.
    struct KerningPair {
      var left: Int
      var right: Int
      var adjustment: Double
    }

    /// A ligature or a contextual alternate. Each number is the index of a class.
    struct Substitution {
      var before: [Int]
      /// The characters to replace, all by one.
      var match: [Int]
      var after: [Int]
      /// The replacement for each member of the first class of `match`, in the same order.
      var result: Int
    }

    var unitsPerEm: Double
    var lineHeight: Double
    /// From the top of a line to its baseline.
    package var ascent: Double?
    var tabularDigitWidth: Double?
    var advances: [Unicode.Scalar: Double]
    var classes: [[Unicode.Scalar]]
    var kerning: [KerningPair]
    /// Stages, each of which runs over the whole text and applies the first rule that matches at each place.
    var substitutions: [[Substitution]]
  }
}

extension FontMetrics.Face {
  /// Creates a face from measurements taken at one font size.
  ///
  /// - Parameters:
  ///   - unitsPerEm: The font size at which the other values were measured.
  ///   - lineHeight: The distance from one line to the next.
  ///   - advances: The width of each character. One that has another composed form (NFC) is measured as that form.
  ///   - kerning: What to add between two characters, looked up as `kerning[left][right]`.
  public init(
    unitsPerEm: CGFloat, lineHeight: CGFloat, advances: [Unicode.Scalar: CGFloat],
    kerning: [Unicode.Scalar: [Unicode.Scalar: CGFloat]] = [:]
  ) {
    let kerned = Set(kerning.keys).union(kerning.values.flatMap(\.keys)).filter(\.isComposed).sorted()
    let classIndices = Dictionary(uniqueKeysWithValues: zip(kerned, 0...))
    let pairs = kerned.enumerated().flatMap { left, scalar in
      kerning[scalar, default: [:]].sorted { $0.key < $1.key }.compactMap { right, adjustment in
        classIndices[right].map { KerningPair(left: left, right: $0, adjustment: Double(adjustment)) }
      }
    }
    self.init(
      unitsPerEm: Double(unitsPerEm), lineHeight: Double(lineHeight),
      advances: advances.filter(\.key.isComposed).mapValues { Double($0) },
      classes: kerned.map { [$0] }, kerning: pairs, substitutions: [])
  }
}

extension Unicode.Scalar {
  fileprivate var isComposed: Bool {
    String(self).precomposedStringWithCanonicalMapping.unicodeScalars.elementsEqual([self])
  }
}
