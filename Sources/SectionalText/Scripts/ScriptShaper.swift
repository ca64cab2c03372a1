/// Gives clusters of Arabic, Hebrew, Thai and Devanagari their widths, with joined forms and conjuncts.
struct ScriptShaper {
  /// The letter before the one that is being read.
  private struct Previous {
    let table: ScriptTable
    let letter: ScriptTable.Letter
    let cluster: Int
    /// Its form so far: 0 alone, and 1 joined to the letter before it.
    let form: Int
    var isLinked: Bool
  }

  private static let nonJoiner: Unicode.Scalar = "\u{200C}"

  /// 0 for regular and 1 for bold, which are measured. Other weights lie on the line through them.
  private let boldness: Double
  private let unitsPerEm: Double

  init(weight: TextFont.Weight, unitsPerEm: Double) {
    let regular = TextFont.Weight.regular.rank
    boldness = Double(weight.rank - regular) / Double(TextFont.Weight.bold.rank - regular)
    self.unitsPerEm = unitsPerEm
  }

  /// It reads scalars and not graphemes, because Unicode's versions differ on whether a conjunct is one grapheme.
  func shape(_ indices: [Int], in text: inout ShapedText) {
    var previous: Previous?
    for (position, index) in indices.enumerated() {
      if position > 0, indices[position - 1] != index - 1 { previous = nil }
      for scalar in text.substring(of: index..<index + 1).unicodeScalars {
        guard let (table, letter) = ScriptTable.containing(scalar) else {
          if scalar == Self.nonJoiner { previous = nil }
          continue
        }
        guard letter.joining != .transparent else {
          if scalar == table.link { previous?.isLinked = true }
          continue
        }
        var form = 0
        if let previous, previous.table === table {
          if previous.letter.joining == .both, letter.joining != .never {
            form = 1
            let forms = previous.letter.forms
            text.clusters[previous.cluster].advance += units(forms[previous.form + 2]) - units(forms[previous.form])
          }
          if previous.isLinked, let adjustment = table.adjustment(previous.letter, letter) {
            text.clusters[previous.cluster].advance += units(adjustment)
          }
        }
        text.clusters[index].advance += units(letter.forms[form])
        previous = Previous(table: table, letter: letter, cluster: index, form: form, isLinked: table.link == nil)
      }
    }
    // A ligature can save more than its first letter is wide. The second gives up the rest.
    var owed = 0.0
    for index in indices {
      let advance = text.clusters[index].advance + owed
      text.clusters[index].advance = max(advance, 0)
      owed = min(advance, 0)
    }
  }

  private func units(_ width: ScriptTable.Width) -> Double {
    (width.regular + (width.bold - width.regular) * boldness) * unitsPerEm
  }
}
