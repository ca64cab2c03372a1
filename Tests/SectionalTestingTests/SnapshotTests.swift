import Foundation
import SectionalTesting
import Testing

@MainActor
final class SnapshotTests {
  let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
  let model = makeModel([Word(id: 0), Word(id: 1, text: "two\n\u{1B}lines")])
  let text = """
    sectional-snapshot 1
    viewport 200 200 @3x leftToRight
    content 200 100
    offset 0 0
    section 0
      cell 0: x 0 y 0 w 100 h 100
        "word"
      cell 1: x 100 y 0 w 100 h 100
        "two"
        "\\u{1B}lines"

    """

  var file: SnapshotFile {
    SnapshotFile(besideTestFile: folder.path + "/Tests.swift", testName: "grid(a:)", name: "../b c")
  }
  var stored: String? { try? String(contentsOf: file.url, encoding: .utf8) }

  deinit { try? FileManager.default.removeItem(at: folder) }

  func check(_ mode: SnapshotFile.Mode, visibleOnly: Bool = false) -> String? {
    file.failure(comparing: model, visibleOnly: visibleOnly, mode: mode)
  }

  func store(_ text: String) throws {
    _ = check(.record)
    try Data(text.utf8).write(to: file.url)
  }

  @Test("A committed snapshot is found beside the test, and belongs to one call")
  func committed() {
    #expect(model.expectSnapshot())
    let (found, line) = (failures { model.expectSnapshot() }, UInt(#line))
    #expect(found.map(\.site.line) == [line])
    #expect(found.first?.message.hasSuffix("the call at line \(line - 1). Give this one another name.") == true)
  }

  @Test("A name cannot lead out of the test's folder")
  func path() { #expect(file.url.path == folder.path + "/__Snapshots__/Tests/grid.---b-c.txt") }

  @Test("A missing snapshot is recorded in version 1 of the format, and fails once")
  func missing() {
    #expect(check(.recordIfMissing)?.hasPrefix("Recorded the new snapshot") == true)
    #expect(stored == text)
    #expect(check(.recordIfMissing) == nil)
  }

  @Test("In CI a missing snapshot fails, and nothing is written")
  func missingInCI() {
    #expect(check(.init(record: false, environment: ["CI": "true"]))?.contains("is missing") == true)
    #expect(stored == nil)
  }

  @Test("The environment chooses the mode")
  func modes() {
    #expect(
      SnapshotFile.Mode(record: false, environment: ["CI": "false", "SECTIONAL_RECORD": "0"]) == .recordIfMissing)
    #expect(SnapshotFile.Mode(record: false, environment: ["SECTIONAL_RECORD": "1"]) == .record)
    #expect(SnapshotFile.Mode(record: true, environment: [:]) == .record)
  }

  @Test("A changed layout shows the lines that differ, and only record mode replaces the file")
  func changed() throws {
    let old = text.replacingOccurrences(of: "x 100", with: "x 108")
    try store(old)
    #expect(
      check(.recordIfMissing)?.replacingOccurrences(of: ": /.*html", with: ": PAGE", options: .regularExpression) == """
        The layout differs from \(file.url.path) (- expected, + found):
          …
            cell 0: x 0 y 0 w 100 h 100
              "word"
        -   cell 1: x 108 y 0 w 100 h 100
        +   cell 1: x 100 y 0 w 100 h 100
              "two"
              "\\u{1B}lines"
        Before and after: PAGE
        To accept the new layout, run the test with SECTIONAL_RECORD=1.
        """)
    #expect(stored == old)
    #expect(check(.record)?.hasPrefix("Recorded") == true)
    #expect(stored == text)
    #expect(check(.record) == nil)
  }

  @Test("CRLF, a byte-order mark and a lost last newline change nothing")
  func checkouts() throws {
    try store("\u{FEFF}" + text.dropLast().replacingOccurrences(of: "\n", with: "\r\n"))
    #expect(check(.compare) == nil)
  }

  @Test("A snapshot of another version is refused and kept", arguments: ["sectional-snapshot 3\n", ""])
  func versions(other: String) throws {
    try store(other)
    #expect(check(.recordIfMissing)?.contains("reads \"sectional-snapshot 1\"") == true)
    #expect(stored == other)
  }

  @Test("A file that cannot be read fails with the reason")
  func unreadable() throws {
    try FileManager.default.createDirectory(at: file.url, withIntermediateDirectories: true)
    #expect(check(.recordIfMissing)?.contains("cannot be used") == true)
  }

  @Test("A difference stays short when every line moves, and tells of changes far down")
  func longDifferences() {
    var words = (0..<1_000).map { Word(id: $0) }
    model.set(sections: [Words(items: words)])
    _ = check(.record)
    (words[1].text, words[900].text) = ("a\nb", "far")
    model.set(sections: [Words(items: words)])
    let lines = check(.compare)?.split(separator: "\n") ?? []
    #expect(lines.filter { "+-".contains($0.prefix(1)) } == ["-     \"word\"", "+     \"a\"", "+     \"b\""])
    #expect(lines.contains("… and more differences"))
    model.viewport.width = 300
    #expect((check(.compare)?.split(separator: "\n").count ?? 0) < 100)
  }

  @Test("A billion rows are refused, but what is visible of them is not")
  func huge() {
    model.set(sections: [Words(count: 1_000_000_000) { Word(id: $0) }])
    #expect(check(.record)?.contains("at most 100000 elements") == true)
    _ = check(.record, visibleOnly: true)
    #expect(stored?.components(separatedBy: "  cell ").count == 5)
  }
}
