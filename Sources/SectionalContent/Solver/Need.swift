/// What the content of a part asks for on one axis, without the part's padding.
struct Need {
  var natural: Double = 0
  var minimum: Double = 0
  var hugging: Double = Priority.fixed
  var resistance: Double = Priority.fixed
  var hasNatural: Bool = false

  /// Adds a part that follows the others. The whole yields as soon as any of them does.
  mutating func append(_ part: Extent) {
    natural += part.natural
    minimum += part.minimum
    hugging = min(hugging, part.hugging)
    resistance = min(resistance, part.resistance)
    hasNatural = hasNatural || part.hasNatural
  }

  /// Adds a part that lies beside the others. The whole holds out as long as any of them that could yield.
  mutating func include(_ part: Extent) {
    func firmer(_ one: Double, _ other: Double) -> Double {
      one == Priority.fixed ? other : other == Priority.fixed ? one : max(one, other)
    }
    natural = max(natural, part.natural)
    minimum = max(minimum, part.minimum)
    hugging = firmer(hugging, part.hugging)
    resistance = firmer(resistance, part.resistance)
    hasNatural = hasNatural || part.hasNatural
  }
}

extension Need {
  /// The need of a leaf with a length of its own.
  init(natural: Double, hugging: Double = Priority.hugging) {
    self.init(natural: natural, minimum: 0, hugging: hugging, resistance: Priority.resistance, hasNatural: true)
  }
}
