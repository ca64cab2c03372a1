/// Which elements stay, come and go from one screenful to the next.
struct ElementTurnover {
  /// For each new element, its place among the old ones.
  private(set) var oldPositions: [Int?] = []
  /// The places of the old elements that have gone, ascending.
  private(set) var departures: [Int] = []

  init(from old: [ElementID], to new: [ElementID]) {
    if old.count > 64 {
      let positions = Dictionary(zip(old, old.indices)) { first, _ in first }
      oldPositions = new.map { positions[$0] }
    } else {
      // A screenful keeps its order, so the search mostly ends where it starts, and costs less than hashing.
      var next = 0
      oldPositions = new.map { id in
        guard let found = old[next...].firstIndex(of: id) ?? old[..<next].firstIndex(of: id) else { return nil }
        next = found + 1
        return found
      }
    }
    var stays = [Bool](repeating: false, count: old.count)
    for case let position? in oldPositions { stays[position] = true }
    departures = old.indices.filter { !stays[$0] }
  }
}
