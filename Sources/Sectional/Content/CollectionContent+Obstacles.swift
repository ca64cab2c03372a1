import Foundation

extension CollectionContent {
  /// Why the section cannot be edited at `indexPath`, which may be `spareRows` past the last item, or cannot hold `items`.
  func obstacle(toEditing indexPath: IndexPath, spareRows: Int = 0, putting items: ItemPage? = nil)
    -> CollectionDiagnostic?
  {
    guard indexPath.count == 2, sections.indices.contains(indexPath.section),
      (0..<sections[indexPath.section].numberOfElements + spareRows).contains(indexPath.item)
    else { return .noItem(at: indexPath, in: sections) }
    return sections[indexPath.section].items.refusal(toHold: items).map { .refusedEdit($0, section: indexPath.section) }
  }

  func obstacle(toMoving source: IndexPath, to destination: IndexPath) -> CollectionDiagnostic? {
    let spareRows = destination.first == source.first ? 0 : 1
    return obstacle(toEditing: source) ?? obstacle(toEditing: destination, spareRows: spareRows)
      ?? obstacle(toEditing: destination, spareRows: spareRows, putting: itemData(at: source, movingTo: destination))
  }

  /// An item as the section of `destination` would hold it.
  func itemData(at source: IndexPath, movingTo destination: IndexPath) -> [any SectionCellData] {
    guard let item = sections[source.section].item(at: source.item) else { return [] }
    return [sections[destination.section].items.isMixed ? item : item.data]
  }
}
