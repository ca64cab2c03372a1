import Foundation

/// The items of one side that need hashing, in order.
@usableFromInline
struct Leftovers {
  /// An item's place, where `list` counts only the sections that were handed to the matcher.
  @usableFromInline
  struct Place {
    @usableFromInline let list: Int
    @usableFromInline let item: Int
  }

  @usableFromInline private(set) var places: [Place] = []
  /// For each list, its part of `places`.
  @usableFromInline private(set) var entries: [Range<Int>] = []
  private let sections: [Int]

  /// Takes, for each list, its section and the ranges of its items that are left over.
  @usableFromInline
  init(sections: [Int], gaps: [[Range<Int>]]) {
    self.sections = sections
    places.reserveCapacity(gaps.joined().reduce(0) { $0 + $1.count })
    for list in gaps.indices {
      let start = places.count
      for gap in gaps[list] {
        for item in gap { places.append(Place(list: list, item: item)) }
      }
      entries.append(start..<places.count)
    }
  }

  @inlinable @inline(__always)
  func appendIDs<Item, ID>(to ids: inout [ID], from lists: [ItemList<Item>], id: (Item) -> ID) {
    for list in lists.indices {
      lists[list].items.withUnsafeBufferPointer { items in
        for place in places[entries[list]] { ids.append(id(items[place.item])) }
      }
    }
  }

  /// Reports each repeated id once. `firstOccurrences` starts with these items.
  @usableFromInline
  func duplicates(firstOccurrences: [Int], describe: (_ entry: Int) -> String) -> [DuplicateID] {
    var reported = Set<Int>()
    var duplicates = [DuplicateID]()
    for (entry, first) in zip(places.indices, firstOccurrences) where first != entry {
      guard reported.insert(first).inserted else { continue }
      duplicates.append(DuplicateID(description: describe(first), first: indexPath(first), second: indexPath(entry)))
    }
    return duplicates
  }

  /// Pairs these new items with old ones: within each pair of sections first, then anywhere.
  ///
  /// `firstOccurrences` holds these items and then the old ones.
  @usableFromInline
  func pairs(with old: Leftovers, oldListOfNew: [Int?], firstOccurrences: [Int]) -> [(old: Place, new: Place)] {
    let offset = places.count
    var pairing = Pairing(firstOccurrences: firstOccurrences, newCount: offset)
    for case (let newEntries, let oldList?) in zip(entries, oldListOfNew) {
      let oldEntries = old.entries[oldList]
      pairing.pair(old: offset + oldEntries.lowerBound..<offset + oldEntries.upperBound, new: newEntries)
    }
    pairing.pair(old: offset..<firstOccurrences.count, new: places.indices)
    return places.indices.compactMap { entry in
      pairing.partner(of: entry).map { (old.places[$0 - offset], places[entry]) }
    }
  }

  private func indexPath(_ entry: Int) -> IndexPath {
    [sections[places[entry].list], places[entry].item]
  }
}
