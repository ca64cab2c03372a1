import SectionalUIKit

@testable import UIKit

/// An item that is its own content.
struct Card: SectionCellData, Identifiable, Equatable {
  let id: Int
  let parts: CellPart

  init(_ id: Int = 0, @CellContentBuilder parts: () -> CellPart) {
    self.id = id
    self.parts = parts()
  }
}

final class CardCell: CollectionCell, ContentCell {
  static func content(for card: Card, in context: SizingContext) -> some CellContent { card.parts }
}

final class CardHeader: CollectionReusableView, ContentSupplementary, SectionHeader {
  static func content(for card: Card, in context: SizingContext) -> some CellContent { card.parts }
}

typealias Cards = SectionWithoutHeaderFooter<CardCell>

extension Stage {
  /// Shows one content cell.
  init(behavior: Behavior = .lenient, @CellContentBuilder parts: () -> CellPart) {
    self.init([Cards(items: [Card(parts: parts)])], behavior: behavior)
  }

  func update(@CellContentBuilder parts: () -> CellPart) { view.apply([Cards(items: [Card(parts: parts)])]) }
}
