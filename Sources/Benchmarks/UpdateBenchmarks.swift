import Foundation
import Sectional

extension Benchmark {
  private typealias Change = (old: [[Row<UUID>]], new: [[Row<UUID>]])

  static let updates: [Benchmark] = [
    Benchmark(name: "prepend", baseline: dictionary) { count in
      let old = variedRows(count)
      let new = [Row(id: -1)] + old
      return Sample {
        makeModel([Rows<Int>(items: old)])
      } operation: { model, _ in
        model.apply([Rows<Int>(items: new)])
        return model.screenful(1)
      }
    },
    diffing("diff") { change(sections: 1, of: $0, replacing: $0 / 10, shuffling: $0 / 50) },
    diffing("diff-sections") { change(sections: max(1, $0 / 1_000), of: 1_000, replacing: 3, shuffling: 4) },
  ]

  private static func diffing(_ name: String, _ makeChange: @escaping (Int) -> Change) -> Benchmark {
    let difference: Work = { count in
      // Its time and memory grow with the square of the edits.
      guard count <= 100_000 else { return nil }
      let change = makeChange(count)
      return Sample {
      } operation: { _, _ in
        zip(change.old, change.new).map { $1.difference(from: $0).inferringMoves().count }
      }
    }
    return Benchmark(name: name, baseline: ("difference(from:)", difference)) { count in
      @MainActor func sections(_ data: [[Row<UUID>]]) -> [any BaseSection] {
        data.enumerated().map { Rows<UUID>(id: $0, items: $1).layout(.fixedRow) }
      }
      let change = makeChange(count)
      return Sample {
        makeModel(sections(change.old))
      } operation: { model, _ in
        model.apply(sections(change.new))
      }
    }
  }

  /// In each section, deletes and inserts `replacing` rows, and shuffles `shuffling` rows among their places.
  private static func change(sections: Int, of count: Int, replacing: Int, shuffling: Int) -> Change {
    var random = FixedGenerator()
    func places(_ number: Int) -> ArraySlice<Int> { (0..<count).shuffled(using: &random).prefix(number) }
    let old = (0..<sections).map { _ in (0..<count).map { _ in Row(id: UUID()) } }
    let new = old.map { rows in
      let deleted = Set(places(replacing))
      let inserted = Set(places(replacing))
      var survivors = ArraySlice(rows.indices.filter { !deleted.contains($0) }.map { rows[$0] })
      let edited = rows.indices.map { inserted.contains($0) ? Row(id: UUID()) : survivors.removeFirst() }
      let shuffled = places(shuffling)
      var result = edited
      for (from, to) in zip(shuffled, shuffled.shuffled(using: &random)) { result[to] = edited[from] }
      return result
    }
    return (old, new)
  }
}
