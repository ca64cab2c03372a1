/// Pairs new entries with old entries of the same id, each at most once.
///
/// Entries are positions in one array that holds the new ids and then the old ones.
struct Pairing {
  /// Stands for no entry. Optionals would double the memory, and fresh memory is most of what pairing costs.
  private static let none: Int = -1

  private let firstOccurrences: [Int]
  /// For each new entry, its old entry.
  private var partners: [Int]
  private var isTaken: [Bool]
  /// The old entries on offer, as a linked list for each id.
  private var heads: [Int]
  private var links: [Int]

  init(firstOccurrences: [Int], newCount: Int) {
    self.firstOccurrences = firstOccurrences
    partners = Array(repeating: Self.none, count: newCount)
    heads = partners
    isTaken = Array(repeating: false, count: firstOccurrences.count)
    links = Array(repeating: Self.none, count: firstOccurrences.count)
  }

  func partner(of newEntry: Int) -> Int? {
    partners[newEntry] == Self.none ? nil : partners[newEntry]
  }

  /// Pairs the entries that are still free in two ranges. Equal ids pair up in order.
  mutating func pair(old: Range<Int>, new: Range<Int>) {
    for entry in old.reversed() where !isTaken[entry] && isAmongNew(entry) {
      links[entry] = heads[firstOccurrences[entry]]
      heads[firstOccurrences[entry]] = entry
    }
    for entry in new where partners[entry] == Self.none {
      let partner = heads[firstOccurrences[entry]]
      guard partner != Self.none else { continue }
      heads[firstOccurrences[entry]] = links[partner]
      partners[entry] = partner
      isTaken[partner] = true
    }
    for entry in old where isAmongNew(entry) {
      heads[firstOccurrences[entry]] = Self.none
    }
  }

  private func isAmongNew(_ entry: Int) -> Bool {
    firstOccurrences[entry] < partners.count
  }
}
