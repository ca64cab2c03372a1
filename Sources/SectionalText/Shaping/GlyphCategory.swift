/// The kinds of glyph that the system typeface's calibration tells apart, in the order that its script lists them.
enum GlyphCategory: UInt8 {
  case lowercase, uppercase, digit, space, other

  init(_ scalar: Unicode.Scalar) {
    self =
      switch scalar.properties.generalCategory {
      case .lowercaseLetter: .lowercase
      case .uppercaseLetter: .uppercase
      case .decimalNumber: .digit
      case .spaceSeparator: .space
      default: .other
      }
  }
}
