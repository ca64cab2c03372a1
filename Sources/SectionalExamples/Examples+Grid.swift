import SectionalComponents
import SectionalInspector

extension Examples {
  static var grid: Screen {
    Screen("grid", summary: "Twelve squares, three to a row, with no gaps") {
      GridSection<TileCell>(id: "tiles", items: (1...12).map(Tile.init))
    }
  }
}

private struct Tile: SectionCellData, Identifiable, Equatable {
  let id: Int

  /// From teal to violet.
  var color: ElementColor {
    let progress = Double(id - 1) / 11
    return ElementColor(red: 0.2 + 0.35 * progress, green: 0.8 - 0.5 * progress, blue: 0.75 + 0.15 * progress)
  }
}

private final class TileCell: CollectionCell, SectionCell {
  private(set) var tile: Tile?

  func setup(with data: Tile) -> Self {
    tile = data
    return self
  }

  static func appearance(for data: Tile) -> ElementAppearance? { .init(label: "\(data.id)", color: data.color) }
}
