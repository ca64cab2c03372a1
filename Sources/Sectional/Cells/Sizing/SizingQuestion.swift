/// A sizing context's row and flags, in one word.
///
/// With more than six fields the compiler would retain and release a context's scope for each cell, which doubles the
/// time of a long section.
struct SizingQuestion {
  enum Flag: Int64 {
    case sizesWidth = 1
    case sizesHeight = 2
    case isHighlighted = 4
    case isAskedByLayout = 8
  }

  private static var flagCount: Int64 { 4 }

  /// The flags, and above them the row plus one.
  private var bits: Int64 = 0

  var row: Int? {
    get { bits >> Self.flagCount > 0 ? Int(bits >> Self.flagCount) - 1 : nil }
    set { bits = (Int64(newValue ?? -1) &+ 1) << Self.flagCount | bits & (1 << Self.flagCount - 1) }
  }

  subscript(flag: Flag) -> Bool {
    get { bits & flag.rawValue != 0 }
    set { bits = newValue ? bits | flag.rawValue : bits & ~flag.rawValue }
  }
}
