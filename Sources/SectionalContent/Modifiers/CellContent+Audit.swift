import SectionalLayout

// What the audit finds in parts. The codes are here so that a cell can name them without importing the inspector.
extension CollectionDiagnostic.Code {
  /// A cell overlaps another cell, a header or a footer, or a part overlaps another outside an overlay.
  public static let overlap: Self = "overlap"
  /// Text does not fit its element or its part, and no line limit asked for that.
  public static let textCutOff: Self = "text-cut-off"
  /// Text fits, but its element or its part has less room than it asks for.
  public static let contentSqueezed: Self = "content-squeezed"
  /// A cell or a part that can be tapped is less than 44 points wide or tall.
  public static let smallTapTarget: Self = "small-tap-target"
  /// A part reaches past its cell, or past a container that has a fill or a border.
  public static let partOutside: Self = "part-outside"
  /// A part has so little room that nothing of it shows.
  public static let partSqueezed: Self = "part-squeezed"
  /// A line ends in the middle of a word.
  public static let wordBroken: Self = "word-broken"
  /// A line limit leaves next to nothing of a text.
  public static let textTruncated: Self = "text-truncated"
  /// Text does not grow with Dynamic Type.
  public static let textDoesNotGrow: Self = "text-does-not-grow"
  /// VoiceOver has no name for something that can be tapped.
  public static let missingLabel: Self = "missing-label"
  /// Text or a symbol stands out too little from what lies behind it.
  public static let lowContrast: Self = "low-contrast"

  /// The findings that a part can allow.
  package static let allowedInParts: [Self] = [
    .textCutOff, .partOutside, .partSqueezed, .overlap, .contentSqueezed, .wordBroken, .textTruncated, .textDoesNotGrow,
    .smallTapTarget, .missingLabel, .lowContrast,
  ]
}

extension CellContent {
  /// Tells the audit that a finding is on purpose, in this part and in all parts inside it. Calls add up.
  public consuming func allowing(_ code: CollectionDiagnostic.Code) -> CellPart { modified { $0.allow(code) } }
}

extension PlacedPart {
  /// The findings that the part itself says are on purpose.
  package var allowedFindings: [CollectionDiagnostic.Code] { node.attributes.allowedFindings }
}
