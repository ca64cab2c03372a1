import Foundation
import Sectional

extension Benchmark {
  /// What a layout that stores its frames must do at the least.
  static let dictionary: (name: String, work: Work) = (
    "dictionary",
    { count in
      guard count <= 1_000_000 else { return nil }
      return Sample {
        variedRows(count)
      } operation: { rows, _ in
        var frames = [IndexPath: CGRect](minimumCapacity: count)
        var top: CGFloat = 0
        for (item, row) in rows.enumerated() {
          frames[[0, item]] = CGRect(x: 0, y: top, width: 390, height: row.height)
          top += row.height
        }
        return frames
      }
    }
  )

  static let layout: [Benchmark] = [
    layingOut("self-sized", as: LayoutSection(group: RowCell<Int>.groupSize())),
    Benchmark(name: "fixed", counts: [1_000, 100_000, 1_000_000, 1_000_000_000], baseline: dictionary) { count in
      Sample {
        makeModel()
      } operation: { model, _ in
        model.set(sections: [Rows<Int>(count: count) { Row(id: $0) }.layout(.fixedRow)])
      }
    },
    layingOut("flow", as: LayoutSection(flow: LayoutFlow())),
    layingOut("waterfall", as: LayoutSection(waterfall: LayoutWaterfall(columns: 3))),
    Benchmark(name: "query") { count in
      let model = makeModel([Rows<Int>(items: variedRows(count))])
      return Sample(batch: 1_000) {
        model
      } operation: {
        $0.screenful($1)
      }
    },
    Benchmark(name: "resize") { count in
      let model = makeModel([Rows<Int>(items: variedRows(count))])
      var resizes = 0
      return Sample(batch: 1_000) {
        model
      } operation: { model, _ in
        resizes += 1
        let row = resizes * 7_919 % count
        model.updateItem(Row(id: row, height: CGFloat(30 + resizes % 59) + 1 / 3), at: [0, row])
        return model.screenful(resizes)
      }
    },
    Benchmark(name: "scroll") { count in
      let model = makeModel([Rows<Int>(items: variedRows(count))])
      return Sample(batch: 1_000) {
        model.contentOffset.y = 0
      } operation: { _, _ in
        model.scroll(by: 20)
      }
    },
  ]

  private static func layingOut(_ name: String, as layout: LayoutSection) -> Benchmark {
    Benchmark(name: name, baseline: dictionary) { count in
      let rows = variedRows(count)
      return Sample {
        makeModel()
      } operation: { model, _ in
        model.set(sections: [Rows<Int>(items: rows).layout(layout)])
      }
    }
  }
}
