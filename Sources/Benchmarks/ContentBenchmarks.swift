import Foundation
import Sectional

extension Benchmark {
  static let content: [Benchmark] = [
    Benchmark(name: "cell", counts: [1], work: sizing(DeclaredNoticeCell.self, measurer: TrivialMeasurer())),
    Benchmark(
      name: "cell-text", counts: [1], baseline: ("hand-written", sizing(HandWrittenNoticeCell.self)),
      work: sizing(DeclaredNoticeCell.self)),
    Benchmark(name: "cell-frames", counts: [1]) { _ in
      let model = makeModel([Notices(items: Notice.samples(1_000))])
      model.textMeasurer = TrivialMeasurer()
      return Sample(batch: 1_000) {
        model
      } operation: {
        $0.frame(ofPart: "more", at: [0, $1])
      }
    },
    Benchmark(name: "background", counts: [10_000], baseline: ("apply", { applying($0) })) { count in
      applyingInBackground(count, clock: CLOCK_MONOTONIC)
    },
    Benchmark(name: "background-main-actor", counts: [10_000], baseline: ("apply", { applying($0) })) { count in
      applyingInBackground(count, clock: CLOCK_THREAD_CPUTIME_ID)
    },
  ]

  private typealias Notices = SectionWithoutHeaderFooter<DeclaredNoticeCell>

  private static func applying(_ count: Int) -> Sample {
    let sections = [Notices(items: Notice.samples(count))]
    return Sample {
      makeModel()
    } operation: { model, _ in
      model.apply(sections)
    }
  }

  private static func applyingInBackground(_ count: Int, clock: clockid_t) -> Sample {
    let sections = [Notices(items: Notice.samples(count))]
    return Sample(clock: clock) {
      makeModel()
    } operation: { model, _ in
      Task { await model.applyInBackground(sections) }
      while model.numberOfSections == 0 {
        _ = RunLoop.main.run(mode: .default, before: Date(timeIntervalSinceNow: 0.002))
      }
    }
  }

  private static func sizing<Cell: SectionCell>(
    _ cell: Cell.Type, measurer: any TextMeasuring = MetricsTextMeasurer()
  ) -> Work where Cell.CellData == Notice {
    { _ in
      let notices = Notice.samples(1_000)
      return Sample(batch: notices.count) {
        SizingContext(availableWidth: 390, textMeasurer: measurer)
      } operation: { context, number -> CGSize? in
        cell.size(for: notices[number], in: context)
      }
    }
  }
}
