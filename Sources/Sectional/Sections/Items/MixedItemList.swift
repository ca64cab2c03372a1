/// The items of a mixed section, of which each may have an id or not.
struct MixedItemList: ComparableItems {
  private enum Key: Hashable, CustomStringConvertible {
    case id(AnyHashable, space: ObjectIdentifier?)
    /// The n-th item without an id in a section, which is named by its new index if it has one.
    case order(Int, section: Int)

    var description: String {
      if case .id(let id, _) = self { id.description } else { "" }
    }
  }

  private typealias KeyedItem = (key: Key, item: AnyItem)

  let items: [AnyItem]

  var itemType: Any.Type { AnyItem.self }
  var isMatchedByID: Bool { true }
  var erased: MixedItemList { self }

  /// Prepares to match the items of any sections, whatever their types.
  static func job(old: [SectionItems], new: [SectionItems], oldSectionOfNew: [Int?]) -> MatchJob {
    MatchJob(isSendable: false) {
      let old = old.map(list)
      let new = new.map(list)
      var newSections = [Int: Int]()
      for list in new {
        if let section = oldSectionOfNew[list.section] { newSections[section] = list.section }
      }
      let runs = Matcher.match(
        old: old.map { keyed($0, section: newSections[$0.section] ?? -1) },
        new: new.map { keyed($0, section: $0.section) },
        oldSectionOfNew: oldSectionOfNew, id: \.key, change: { $0.item.change(to: $1.item) }
      )
      return runs + RetypedItems.runs(old: old, new: new, oldSectionOfNew: oldSectionOfNew, beside: runs)
    }
  }

  func job(old: [SectionItems], new: [SectionItems], oldSectionOfNew: [Int?]) -> MatchJob {
    Self.job(old: old, new: new, oldSectionOfNew: oldSectionOfNew)
  }

  func duplicates(in sections: [SectionItems]) -> [DuplicateID] {
    Matcher.duplicates(in: sections.map { Self.keyed(Self.list($0), section: $0.section) }, id: \.key)
  }

  func changeByRow(from old: any ComparableItems) -> (Int) -> ItemChange {
    { [oldItems = old.erased.items] in oldItems[$0].change(to: items[$0]) }
  }

  func shiftedRow(from old: any ComparableItems) -> Int? {
    // Items without an id match by their order among themselves.
    let rows = items.indices.filter { items[$0].id == nil }
    guard rows.contains(where: { items[$0].data is any Hashable }) else { return nil }
    let oldData = old.erased.items.filter { $0.id == nil }.map(\.data)
    return rows.map { items[$0].data }.shiftedRow(from: oldData) { $0 is any Hashable && isSameValue($0, $1) }
      .map { rows[$0] }
  }

  private static func list(_ section: SectionItems) -> ItemList<AnyItem> {
    ItemList(section: section.section, items: section.items.erased.items)
  }

  private static func keyed(_ list: ItemList<AnyItem>, section: Int) -> ItemList<KeyedItem> {
    var order = 0
    let items: [KeyedItem] = list.items.map { item in
      if let id = item.id { return (.id(id, space: item.idSpace), item) }
      order += 1
      return (.order(order, section: section), item)
    }
    return ItemList(section: list.section, items: items)
  }
}
