/// The items of one section, read out so that an update can compare them.
protocol ComparableItems {
  /// Sections whose items have one type can trade items.
  var itemType: Any.Type { get }
  var isMatchedByID: Bool { get }
  var erased: MixedItemList { get }

  /// Prepares to match by id the items of sections that all have this one's item type.
  func job(old: [SectionItems], new: [SectionItems], oldSectionOfNew: [Int?]) -> MatchJob
  func duplicates(in sections: [SectionItems]) -> [DuplicateID]

  /// The change of each row that both sections have, given an old section of the same item type.
  func changeByRow(from old: any ComparableItems) -> (Int) -> ItemChange

  /// A row whose item is `Hashable`, has no id, and was in another row of an old section of the same item type.
  func shiftedRow(from old: any ComparableItems) -> Int?
}

extension Array {
  /// A row whose item differs from the old one there, and equals one that has left its own row. A few of those are
  /// tried, which finds a shift in linear time and with no hashing.
  func shiftedRow(from old: [Element], areEqual: (Element, Element) -> Bool) -> Int? {
    let left = old.indices.filter { $0 >= count || !areEqual(old[$0], self[$0]) }
    let samples = stride(from: 0, to: left.count, by: left.count / 8 + 1).map { old[left[$0]] }
    return indices.first { row in
      samples.contains { areEqual($0, self[row]) } && (row >= old.count || !areEqual(old[row], self[row]))
    }
  }
}

typealias SectionItems = (section: Int, items: any ComparableItems)

/// Matching that is ready to run.
///
/// It crosses to another thread only when `isSendable` says that the items it holds may.
struct MatchJob: @unchecked Sendable {
  let isSendable: Bool
  let run: () -> [MatchedRun]
}

/// The items of a section with one cell type.
struct TypedItemList<Item>: ComparableItems {
  let items: [Item]
  let rules: ItemRules<Item>
  let isSendable: Bool
  let erase: (Item) -> AnyItem

  var itemType: Any.Type { Item.self }
  var isMatchedByID: Bool { rules.identity != nil }
  var erased: MixedItemList { MixedItemList(items: items.map(erase)) }

  func job(old: [SectionItems], new: [SectionItems], oldSectionOfNew: [Int?]) -> MatchJob {
    MatchJob(isSendable: isSendable) { [identity = rules.identity, old = lists(old), new = lists(new)] in
      identity?.match(old, new, oldSectionOfNew) ?? []
    }
  }

  func duplicates(in sections: [SectionItems]) -> [DuplicateID] { rules.identity?.duplicates(lists(sections)) ?? [] }

  func changeByRow(from old: any ComparableItems) -> (Int) -> ItemChange {
    guard let oldItems = (old as? Self)?.items, let areEqual = rules.areEqual else { return { _ in .reconfigure } }
    return { areEqual(oldItems[$0], items[$0]) ? .none : .reconfigure }
  }

  func shiftedRow(from old: any ComparableItems) -> Int? {
    guard !isMatchedByID, Item.self is any Hashable.Type, let areEqual = rules.areEqual, let old = old as? Self else {
      return nil
    }
    return items.shiftedRow(from: old.items, areEqual: areEqual)
  }

  private func lists(_ sections: [SectionItems]) -> [ItemList<Item>] {
    sections.map { ItemList(section: $0.section, items: ($0.items as? Self)?.items ?? []) }
  }
}
