import Foundation
import SectionalJSON

/// The stored snapshot of one call in a test.
@MainActor
package struct SnapshotFile {
  package enum Mode {
    case compare, recordIfMissing, record

    package init(record: Bool, environment: [String: String]) {
      func isSet(_ name: String) -> Bool { !["", "0", "false"].contains(environment[name]?.lowercased() ?? "") }
      self = record || isSet("SECTIONAL_RECORD") ? .record : isSet("CI") ? .compare : .recordIfMissing
    }
  }

  /// Which call uses each file, by its path in lower case, since macOS ignores the case.
  private static var claims: [String: String] = [:]

  package let url: URL

  package init(besideTestFile path: String, testName: String, name: String?) {
    let parts = [String(testName.prefix { $0 != "(" }), name].compactMap { $0 }.map { part in
      String(part.map { $0.isLetter || $0.isNumber || $0 == "_" ? $0 : "-" })
    }
    let test = URL(fileURLWithPath: path)
    url = test.deletingLastPathComponent().appendingPathComponent("__Snapshots__")
      .appendingPathComponent(test.deletingPathExtension().lastPathComponent)
      .appendingPathComponent(parts.joined(separator: ".") + ".txt")
  }

  /// A failure if another call has the file: the two would overwrite each other.
  func claim(for caller: String) -> String? {
    let owner = Self.claims[url.path.lowercased()] ?? caller
    Self.claims[url.path.lowercased()] = owner
    return owner == caller
      ? nil : "The snapshot \(url.path) belongs to the call at \(owner). Give this one another name."
  }

  package func failure(comparing model: CollectionModel, visibleOnly: Bool, mode: Mode) -> String? {
    guard let lines = SnapshotFormat.lines(of: model, visibleOnly: visibleOnly) else {
      return "A snapshot holds at most \(SnapshotFormat.elementLimit) elements. Use fewer items, or visibleOnly."
    }
    do {
      guard let stored = try read() else {
        guard mode != .compare else {
          return "The snapshot \(url.path) is missing. Run the test outside CI to record it, and commit the file."
        }
        try write(lines)
        return "Recorded the new snapshot \(url.path). Review it, and run the test again."
      }
      let heading = mode == .record ? "Recorded \(url.path) anew" : "The layout differs from \(url.path)"
      guard let difference = LineDifference(expected: stored, actual: lines).failure(heading: heading) else {
        return nil
      }
      if mode == .record {
        try write(lines)
        return difference + "\nReview it, and run the test again."
      }
      let problem =
        stored.first == SnapshotFormat.heading
        ? difference
        : "The snapshot \(url.path) starts with \"\((stored.first ?? "").prefix(40).description.printable)\", and this "
          + "version of Sectional reads \"\(SnapshotFormat.heading)\"."
      return problem + "\nTo accept the new layout, run the test with SECTIONAL_RECORD=1."
    } catch {
      return "The snapshot \(url.path) cannot be used: \(error.localizedDescription)"
    }
  }

  /// The lines without what editors and checkouts add: a byte-order mark, carriage returns and blank lines.
  private func read() throws -> [String]? {
    guard FileManager.default.fileExists(atPath: url.path) else { return nil }
    let text = String(decoding: try Data(contentsOf: url), as: UTF8.self)
    return text.trimmingPrefix("\u{FEFF}").split(whereSeparator: \.isNewline).map(String.init)
  }

  private func write(_ lines: [String]) throws {
    try FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
    try Data((lines.joined(separator: "\n") + "\n").utf8).write(to: url, options: .atomic)
  }
}
