import Foundation
import SectionalText

nonisolated(unsafe) private var mutator = JSONMutator(choices: [
  ["A", "V", "f", "i", "AV", "fi", "ff", "Af", "ﬀ", "ﬁ", "ﬀﬁ", "é", " ", "…", "\n", "\u{301}", "AVfi", ""]
])

/// Takes the place of the mutator that libFuzzer comes with.
@_cdecl("LLVMFuzzerCustomMutator")
public func mutateMetrics(_ start: UnsafeMutablePointer<UInt8>, _ count: Int, _ capacity: Int, _ seed: UInt32) -> Int {
  mutator.mutate(start, count: count, capacity: capacity, seed: seed)
}

/// Reads a metrics file, writes and reads it again, and measures with both.
@_cdecl("LLVMFuzzerTestOneInput")
public func testMetrics(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
  let json = Data(bytes: start, count: count)
  let metrics: FontMetrics
  do {
    metrics = try FontMetrics(json: json)
  } catch {
    require(error is FontMetricsError, "A refusal is a FontMetricsError: \(error)")
    requireSafeForTerminal("\(error)")
    return 0
  }
  guard let copy = try? FontMetrics(json: metrics.jsonData()) else { fatalError("What is written can be read.") }
  let measurer = MetricsTextMeasurer(metrics: metrics)
  let twin = MetricsTextMeasurer(metrics: copy)
  // The end of the file itself has the characters that a mutation brought in.
  let text = "AVAfi fff\u{AD}fi Ve\u{301}é AAVV\nffi…\(String(decoding: json.prefix(120), as: UTF8.self)) fAf  "
  for (index, width) in [0, 25, 90, CGFloat.infinity].enumerated() {
    let style = TextStyle(
      font: TextFont(weight: TextFont.Weight.allCases[(count + index * 2) % 9]), lineLimit: (count + index) % 4,
      truncation: TextTruncation.allCases[count % 3])
    checkMeasuring(text, style: style, width: width, with: measurer)
    require(
      measurer.measure(text, style: style, width: width).lines == twin.measure(text, style: style, width: width).lines,
      "Metrics that were saved give the same lines.")
  }
  return 0
}
