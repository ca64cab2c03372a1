import Foundation
import Sectional

struct Row<ID: Hashable & Sendable>: SectionCellData, Identifiable, Hashable, Sendable {
  let id: ID
  var height: CGFloat = 44
}

final class RowCell<ID: Hashable & Sendable>: CollectionCell, SectionCell {
  func setup(with row: Row<ID>) -> Self { self }

  static func size(for row: Row<ID>, in context: SizingContext) -> CGSize? {
    CGSize(width: row.height * 2, height: row.height)
  }
}

typealias Rows<ID: Hashable & Sendable> = SectionWithoutHeaderFooter<RowCell<ID>>

/// Rows of 30 to 90 points, in no short pattern.
func variedRows(_ count: Int) -> [Row<Int>] { (0..<count).map { Row(id: $0, height: CGFloat(30 + $0 * 37 % 61)) } }

@MainActor
func makeModel(_ sections: [any BaseSection] = []) -> CollectionModel {
  let model = CollectionModel(viewport: Viewport(width: 390, height: 844))
  model.set(sections: sections)
  return model
}

extension LayoutGroup {
  static var fixedRow: LayoutGroup {
    let size = LayoutSize(width: .fractionalWidth(1), height: .absolute(44))
    return .vertical(layoutSize: size, subitems: [LayoutItem(layoutSize: size)])
  }
}

extension CollectionModel {
  /// A screenful of elements, from a place that jumps about with `number` so that no cache helps.
  func screenful(_ number: Int) -> [LayoutElement] {
    let top = (contentSize.height - 844) * CGFloat(number * 7_919 % 10_007) / 10_007
    return elements(in: CGRect(x: 0, y: top, width: 390, height: 844))
  }
}

/// A generator that gives the same numbers on every run.
struct FixedGenerator: RandomNumberGenerator {
  private var state: UInt64 = 0x2545_F491_4F6C_DD1D

  mutating func next() -> UInt64 {
    state ^= state << 13
    state ^= state >> 7
    state ^= state << 17
    return state
  }
}
