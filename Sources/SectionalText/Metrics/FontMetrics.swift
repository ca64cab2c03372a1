/// The widths, kerning and line height of a typeface, for one weight or several.
///
/// Text in a weight that the typeface lacks is measured in the nearest that it has, the heavier of two as near.
public struct FontMetrics: Sendable {
  /// The typeface's name.
  public let name: String
  /// The weights that have metrics of their own, lightest first.
  public let weights: [TextFont.Weight]
  let isBuiltIn: Bool
  /// A function, so that the built-in tables are unpacked only for the weights in use.
  private let table: @Sendable (TextFont.Weight) -> GlyphTable

  /// Creates metrics from the measurements of each weight.
  ///
  /// - Throws: ``FontMetricsError`` when there is no face, or a number is out of range.
  public init(name: String, faces: [TextFont.Weight: Face]) throws {
    let all = TextFont.Weight.allCases
    let tables: [(rank: Int, weight: TextFont.Weight, table: GlyphTable)] = try all.enumerated().compactMap {
      guard let face = faces[$1] else { return nil }
      try face.validate(path: "weights.\($1.rawValue)")
      return ($0, $1, GlyphTable(face))
    }
    guard let lightest = tables.first else {
      throw FontMetricsError(path: "weights", reason: "at least one weight is needed")
    }
    self.init(name: name, weights: tables.map(\.weight), isBuiltIn: false) { weight in
      let rank = all.firstIndex(of: weight) ?? 0
      return tables.reduce(lightest) { abs($1.rank - rank) <= abs($0.rank - rank) ? $1 : $0 }.table
    }
  }

  init(
    name: String, weights: [TextFont.Weight], isBuiltIn: Bool,
    table: @escaping @Sendable (TextFont.Weight) -> GlyphTable
  ) {
    self.name = name
    self.weights = weights
    self.isBuiltIn = isBuiltIn
    self.table = table
  }

  func glyphs(for weight: TextFont.Weight) -> GlyphTable {
    table(weight)
  }
}
