/// The index of a glyph in its ``GlyphTable``.
typealias GlyphID = Int32

/// A valid face, indexed for measuring.
final class GlyphTable: Sendable {
  struct Glyph {
    var advance: Double
    var category: GlyphCategory
    /// The part of `kerningPairs` in which this glyph is on the left.
    var kerningRow: Range<Int> = 0..<0
    /// The class in which this glyph is on the right of a pair.
    var kerningColumn: Int?
    var startsSubstitution: Bool = false
  }

  /// Latin, Greek, Cyrillic, Vietnamese and general punctuation lie below this, and are found without hashing.
  private static let directlyIndexed: Int = 0x2100

  let face: FontMetrics.Face
  let substitutions: [SubstitutionStage]
  private let glyphs: [Glyph]
  private let lowIDs: [GlyphID?]
  /// Characters compare by canonical equivalence, so a decomposed letter finds the glyph of its composed form.
  private let ids: [Character: GlyphID]
  private let kerningPairs: [FontMetrics.Face.KerningPair]

  init(_ face: FontMetrics.Face) {
    let scalars = face.advances.keys.sorted()
    let scalarIDs: [Unicode.Scalar: GlyphID] = Dictionary(uniqueKeysWithValues: zip(scalars, 0...))
    let classes = face.classes.map { $0.compactMap { scalarIDs[$0] } }
    let pairs = face.kerning.sorted { ($0.left, $0.right) < ($1.left, $1.right) }
    var glyphs = scalars.map { Glyph(advance: face.advances[$0, default: 0], category: GlyphCategory($0)) }

    var rowStart = 0
    for (index, pair) in pairs.enumerated() where index + 1 == pairs.count || pairs[index + 1].left != pair.left {
      for id in classes[pair.left] { glyphs[Int(id)].kerningRow = rowStart..<index + 1 }
      rowStart = index + 1
    }
    for column in Set(pairs.map(\.right)) {
      for id in classes[column] { glyphs[Int(id)].kerningColumn = column }
    }
    let sets = classes.map(Set.init)
    substitutions = face.substitutions.map { SubstitutionStage($0, classes: classes, sets: sets) }
    for id in substitutions.flatMap(\.firstGlyphs) { glyphs[Int(id)].startsSubstitution = true }

    var lowIDs: [GlyphID?] = Array(repeating: nil, count: Self.directlyIndexed)
    for (scalar, id) in scalarIDs where scalar.value < Self.directlyIndexed { lowIDs[Int(scalar.value)] = id }
    self.face = face
    self.glyphs = glyphs
    self.lowIDs = lowIDs
    ids = Dictionary(zip(scalars.map(Character.init), 0...)) { first, _ in first }
    kerningPairs = pairs
  }

  subscript(id: GlyphID) -> Glyph { glyphs[Int(id)] }

  /// The glyph of a common scalar. `nil` does not mean that ``glyph(for:)`` finds none.
  func commonGlyph(for scalar: Unicode.Scalar) -> GlyphID? {
    scalar.value < Self.directlyIndexed ? lowIDs[Int(scalar.value)] : nil
  }

  func glyph(for character: Character) -> GlyphID? {
    ids[character]
  }

  /// - Complexity: O(log *n*) in the number of pairs of the left glyph.
  func kerning(_ left: GlyphID?, _ right: GlyphID?) -> Double {
    guard let left, let right, let column = self[right].kerningColumn else { return 0 }
    var low = self[left].kerningRow.lowerBound
    var count = self[left].kerningRow.count
    guard count > 0 else { return 0 }
    while count > 1 {
      let half = count / 2
      low += kerningPairs[low + half].right <= column ? half : 0
      count -= half
    }
    return kerningPairs[low].right == column ? kerningPairs[low].adjustment : 0
  }
}
