import Foundation

/// One measurement, as the arguments of the process that makes it.
struct Request {
  let name: String
  let count: Int
  let isBaseline: Bool

  func sample() throws -> Sample? {
    #if os(macOS) || os(Linux)
      let process = Process()
      let output = Pipe()
      process.executableURL = Bundle.main.executableURL
      process.arguments = [isBaseline ? "--baseline" : "--measure", name, String(count)]
      process.standardOutput = output
      try process.run()
      let text = String(decoding: output.fileHandleForReading.readDataToEndOfFile(), as: UTF8.self)
      process.waitUntilExit()
      guard process.terminationStatus == 0 else { throw CocoaError(.executableLoad) }
      let numbers = text.split(whereSeparator: \.isWhitespace).compactMap { Double($0) }
      return numbers.count == 2 ? Sample(seconds: numbers[0], peakBytes: Int(numbers[1])) : nil
    #else
      throw CocoaError(.featureUnsupported)
    #endif
  }
}

extension Request {
  init?(arguments: [String]) {
    guard arguments.count == 3, ["--measure", "--baseline"].contains(arguments[0]), let count = Int(arguments[2]) else {
      return nil
    }
    self.init(name: arguments[1], count: count, isBaseline: arguments[0] == "--baseline")
  }
}

/// Prints a Markdown table, row by row as the results come.
@MainActor
func report(on benchmarks: [Benchmark]) throws {
  func printRow(_ columns: [String]) {
    FileHandle.standardOutput.write(Data("| \(columns.joined(separator: " | ")) |\n".utf8))
  }
  printRow(["Benchmark", "Items", "Time", "Peak memory added", "Baseline", "Times as fast"])
  printRow(["---", "---:", "---:", "---:", "---", "---:"])
  for benchmark in benchmarks {
    for count in benchmark.counts {
      guard let ours = try Request(name: benchmark.name, count: count, isBaseline: false).sample() else { continue }
      let theirs = try Request(name: benchmark.name, count: count, isBaseline: true).sample()
      printRow([
        benchmark.name, count.formatted(.number.locale(Locale(identifier: "en_US"))), duration(ours.seconds),
        String(format: "%.1f MB", Double(ours.peakBytes) / 1e6),
        theirs.map { "\(benchmark.baseline?.name ?? "") \(duration($0.seconds))" } ?? "",
        theirs.map { significant($0.seconds / ours.seconds) } ?? "",
      ])
    }
  }
}

private func duration(_ seconds: Double) -> String {
  if seconds < 1e-3 { return "\(significant(seconds * 1e6)) µs" }
  return seconds < 1 ? "\(significant(seconds * 1e3)) ms" : "\(significant(seconds)) s"
}

private func significant(_ number: Double) -> String { String(format: number < 10 ? "%.1f" : "%.0f", number) }
