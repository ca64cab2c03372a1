import Foundation

extension CGFloat {
  /// The number with at most three decimals, the same on every machine and in every locale.
  package var printable: String {
    let rounded = magnitude < 1e12 ? (Double(self) * 1000).rounded() / 1000 : Double(self)
    return Int64(exactly: rounded).map(String.init) ?? rounded.description
  }
}
