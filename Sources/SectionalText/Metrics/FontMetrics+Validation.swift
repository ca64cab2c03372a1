import SectionalJSON

extension FontMetrics.Face {
  /// Far above any real font. They keep every size finite, and bound the work for each character of a text.
  private enum Limit {
    static let unitsPerEm: ClosedRange<Double> = 1...1_000_000
    static let ems: Double = 100
    static let classes: Int = 65_536
    static let substitutions: Int = 4_096
    static let substitutionLength: Int = 32
    static let substitutedCharacters: Int = 100_000
  }

  /// Checks all that `GlyphTable` relies on.
  func validate(path: String) throws {
    let longest = Limit.ems * unitsPerEm
    try require(Limit.unitsPerEm.contains(unitsPerEm), "\(path).unitsPerEm", "must be from 1 to 1,000,000")
    try require(lineHeight > 0 && lineHeight <= longest, "\(path).lineHeight", "must be above 0 and at most 100 em")
    try require((0...lineHeight).contains(ascent ?? 0), "\(path).ascent", "must be from 0 to the line height")
    try require((0...longest).contains(tabularDigitWidth ?? 0), "\(path).tabularDigitWidth", "must be from 0 to 100 em")
    if let scalar = advances.filter({ !(0...longest).contains($0.value) }).keys.min() {
      throw FontMetricsError(
        path: "\(path).advances[\(String(scalar).quoted)]", reason: "must be from 0 to 100 em")
    }
    try require(classes.count <= Limit.classes, "\(path).classes", "has more than 65,536 classes")
    for (index, members) in classes.enumerated() {
      if let scalar = members.first(where: { advances[$0] == nil }) {
        throw FontMetricsError(
          path: "\(path).classes[\(index)]", reason: "\(String(scalar).quoted) has no advance")
      }
    }
    for (index, pair) in kerning.enumerated() {
      try requireClasses([pair.left, pair.right], "\(path).kerning[\(index)]")
      try require(abs(pair.adjustment) <= longest, "\(path).kerning[\(index)]", "must adjust by at most 100 em")
    }
    try requireDisjoint(kerning.map(\.left), side: "left", "\(path).kerning")
    try requireDisjoint(kerning.map(\.right), side: "right", "\(path).kerning")
    try validateSubstitutions(path: "\(path).substitutions")
  }

  private func validateSubstitutions(path: String) throws {
    let count = substitutions.reduce(0) { $0 + max($1.count, 1) }
    try require(count <= Limit.substitutions, path, "has more than 4,096 rules")
    var characters = 0
    for (stage, rules) in substitutions.enumerated() {
      for (index, rule) in rules.enumerated() {
        let place = "\(path)[\(stage)][\(index)]"
        let context = rule.before + rule.match + rule.after
        try require(!rule.match.isEmpty, "\(place).match", "must not be empty")
        try require(context.count <= Limit.substitutionLength, place, "looks at more than 32 characters")
        try requireClasses(context + [rule.result], place)
        try require(
          classes[rule.result].count == classes[rule.match[0]].count, "\(place).result",
          "must have as many characters as the first class of \"match\"")
        characters += classes[rule.result].count
      }
    }
    try require(characters <= Limit.substitutedCharacters, path, "replaces more than 100,000 characters in all")
  }

  private func requireClasses(_ indices: [Int], _ path: @autoclosure () -> String) throws {
    if let index = indices.first(where: { !classes.indices.contains($0) }) {
      throw FontMetricsError(path: path(), reason: "there is no class \(index)")
    }
  }

  private func requireDisjoint(_ indices: [Int], side: String, _ path: String) throws {
    var owners: [Unicode.Scalar: Int] = [:]
    for index in Set(indices).sorted() {
      for scalar in classes[index] {
        if let other = owners.updateValue(index, forKey: scalar), other != index {
          throw FontMetricsError(
            path: path, reason: "\(String(scalar).quoted) is in two \(side) classes, \(other) and \(index)")
        }
      }
    }
  }

  private func require(_ condition: Bool, _ path: @autoclosure () -> String, _ reason: String) throws {
    if !condition { throw FontMetricsError(path: path(), reason: reason) }
  }
}
