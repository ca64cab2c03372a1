import Foundation
import Sectional

// Many small sections, as contacts, calendars and feeds have. The count is that of the sections.
extension Benchmark {
  static let sections: [Benchmark] = [
    Benchmark(name: "sections", counts: sectionCounts) { count in
      let sections = sections(of: days(count))
      return Sample {
        makeModel()
      } operation: { model, _ in
        model.set(sections: sections)
      }
    },
    Benchmark(name: "sections-declare", counts: [1_000]) { count in
      let days = days(count)
      return Sample {
      } operation: { _, _ in
        sections(of: days)
      }
    },
    Benchmark(name: "sections-insert", counts: sectionCounts) { count in
      let days = days(count)
      return Sample(batch: 100) {
        makeModel(sections(of: days))
      } operation: { model, number in
        model.insertItem(Row(id: -1 - number), at: [number * 7_919 % count, 2])
        return model.screenful(number)
      }
    },
    Benchmark(name: "sections-apply", counts: sectionCounts) { count in
      let old = days(count)
      var new = old
      new[count / 2].append(Row(id: -1))
      return Sample {
        makeModel(sections(of: old))
      } operation: { model, _ in
        model.apply(sections(of: new))
      }
    },
    Benchmark(name: "sections-append", counts: [1_000]) { count in
      let days = days(count)
      return Sample(batch: 100) {
        makeModel(sections(of: days))
      } operation: { model, number in
        model.set(sections: [Rows<Int>(id: count + number, items: [Row(id: -1 - number)])], append: true)
      }
    },
  ]

  private static let sectionCounts: [Int] = [1_000, 100_000]

  private static func days(_ count: Int) -> [[Row<Int>]] {
    let rows = variedRows(5 * count)
    return (0..<count).map { Array(rows[5 * $0..<5 * $0 + 5]) }
  }

  private static func sections(of days: [[Row<Int>]]) -> [any BaseSection] {
    days.indices.map { Rows<Int>(id: $0, items: days[$0]) }
  }
}
