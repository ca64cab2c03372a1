/// A glyph in a run of text, or a gap for something that the font does not draw.
struct GlyphSlot {
  var glyph: GlyphID?
  /// The clusters that it stands for: several for a ligature.
  var clusters: Range<Int>
}

/// One pass of ligatures and contextual alternates over a run of glyphs, like an OpenType lookup.
struct SubstitutionStage {
  private struct Rule {
    var before: [Set<GlyphID>]
    /// What must follow the first glyph: the rest of the match, then the context.
    var following: [Set<GlyphID>]
    var matchLength: Int
  }

  private var rules: [Rule] = []
  private var candidates: [GlyphID: [(rule: Int, result: GlyphID)]] = [:]

  init(_ substitutions: [FontMetrics.Face.Substitution], classes: [[GlyphID]], sets: [Set<GlyphID>]) {
    for rule in substitutions {
      for (glyph, result) in zip(classes[rule.match[0]], classes[rule.result]) {
        // A glyph that a class repeats must not make the rule be tried as many times.
        guard candidates[glyph]?.last?.rule != rules.count else { continue }
        candidates[glyph, default: []].append((rules.count, result))
      }
      rules.append(
        Rule(
          before: rule.before.map { sets[$0] }, following: (rule.match.dropFirst() + rule.after).map { sets[$0] },
          matchLength: rule.match.count))
    }
  }

  var firstGlyphs: [GlyphID] { Array(candidates.keys) }

  func apply(to slots: inout [GlyphSlot], glyphs: GlyphTable) {
    // Ligatures shorten the run, so it is rewritten in place behind the slot that is being read.
    var written = 0
    var read = 0
    while read < slots.count {
      var slot = slots[read]
      if let glyph = slot.glyph, glyphs[glyph].startsSubstitution,
        let found = candidates[glyph]?.first(where: { matches(rules[$0.rule], slots, written: written, read: read) })
      {
        read += rules[found.rule].matchLength - 1
        slot = GlyphSlot(glyph: found.result, clusters: slot.clusters.lowerBound..<slots[read].clusters.upperBound)
      }
      slots[written] = slot
      written += 1
      read += 1
    }
    slots.removeLast(read - written)
  }

  private func matches(_ rule: Rule, _ slots: [GlyphSlot], written: Int, read: Int) -> Bool {
    func holds(_ sets: [Set<GlyphID>], from start: Int) -> Bool {
      start >= 0 && start + sets.count <= slots.count
        && sets.indices.allSatisfy { slots[start + $0].glyph.map(sets[$0].contains) ?? false }
    }
    return holds(rule.following, from: read + 1) && holds(rule.before, from: written - rule.before.count)
  }
}
