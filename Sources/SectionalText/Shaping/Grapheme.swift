/// A character, with what is asked of it most often.
struct Grapheme {
  let first: Unicode.Scalar
  let utf8Count: Int
  /// `nil` for ASCII.
  private let stored: Character?

  init(_ character: Character) {
    first = character.unicodeScalars[character.unicodeScalars.startIndex]
    utf8Count = character.utf8.count
    stored = character
  }

  /// An ASCII character that nothing can extend. Finding and making a `Character` is a third of measuring English.
  init?(asciiAt offset: Int, of bytes: UnsafeBufferPointer<UInt8>) {
    let byte = bytes[offset]
    guard UTF8.isASCII(byte), byte != UInt8(ascii: "\r"), offset + 1 == bytes.count || UTF8.isASCII(bytes[offset + 1])
    else { return nil }
    first = Unicode.Scalar(byte)
    utf8Count = 1
    stored = nil
  }

  var character: Character { stored ?? Character(first) }

  /// Whether `first` is its only scalar.
  var isAlone: Bool { utf8Count == UTF8.width(first) }
}
