/// Tells a part from the others of its cell, and stays the same from one version of the content to the next.
package struct PartKey: Hashable, Sendable {
  private var bits: UInt64 = 0

  func combined(with number: Int) -> PartKey { combined(with: PartKey(bits: UInt64(truncatingIfNeeded: number))) }

  /// One round of SplitMix64, so that near numbers give unrelated keys.
  func combined(with other: PartKey) -> PartKey {
    var mixed = (bits &+ 0x9E37_79B9_7F4A_7C15) &* 0xBF58_476D_1CE4_E5B9 &+ other.bits
    mixed = (mixed ^ mixed >> 27) &* 0x94D0_49BB_1331_11EB
    return PartKey(bits: mixed ^ mixed >> 31)
  }
}
