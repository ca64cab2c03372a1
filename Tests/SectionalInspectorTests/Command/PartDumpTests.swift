import Foundation
import SectionalComponents
import SectionalInspector
import Testing

@MainActor
struct PartDumpTests {
  private struct Entry: Decodable, Equatable {
    let kind: String
    let frame: [Double]
    var id: String?
    var lines: [String]?
    var parts: [Entry]?
    var elements: [Entry]?
  }

  private struct Dump: Decodable { let elements: [Entry] }

  private let file = ScreenText.screen(
    #"""
    "list": {"showsSeparators": false}, "contentInsets": 10, "items": [{"text": "plain", "height": 20}, {"body": {"padding": 5, "row": [
      {"hidden": true}, {"id": "t", "text": "a\u001bb", "width": 60, "height": 30}, {"id": "go", "action": "go"}]}}]
    """#)

  private let nested = Screen("nested") {
    let inner = NestedCollection(id: "herbs", padding: LayoutInsets(top: 5, leading: 30)) {
      TextList(rows: [TextRow("Basil"), TextRow("Dill")])
    }
    SectionWithoutHeaderFooter<NestedCollectionCell>(items: [inner]).contentInsets(LayoutInsets(top: 100))
  }

  @Test("JSON has every part that shows, in drawing order and content coordinates, and none for plain content")
  func json() throws {
    let dump: Dump = try CommandRun("dump - --format json --rtl", input: file).decoded()
    #expect(dump.elements[0].parts == nil)
    #expect(
      dump.elements[1].parts == [
        Entry(kind: "row", frame: [10, 30, 370, 40]),
        Entry(kind: "text", frame: [315, 35, 60, 30], id: "t", lines: ["a\u{1B}b"]),
        Entry(kind: "box", frame: [15, 35, 300, 30], id: "go"),
      ])
  }

  @Test("The table has the parts below their element")
  func text() {
    #expect(
      CommandRun("dump -", input: file).output.contains(
        #"""
          cell 1    10  30    370      40
            row     10  30    370      40
              text  15  35     60      30  id t  "a\u{1B}b"
              box   75  35    300      30  id go  action go
        """#))
  }

  @Test("Both dumps have the rows of a nested collection, in the outer coordinates")
  func nestedRows() throws {
    let dump: Dump = try CommandRun("dump --format json", screens: [nested]).decoded()
    let rows = try #require(dump.elements.first?.elements).filter { $0.kind == "cell" }
    #expect(rows.map(\.lines) == [["Basil"], ["Dill"]] && rows[0].frame.prefix(3) == [30, 105, 360])
    let table = nested.makeModel().dump().split(separator: "\n").map { $0.split(separator: " ") }
    #expect(table.first { $0.last == #""Basil""# }?.prefix(5) == ["cell", "[0,", "0]", "30", "105"])
    #expect(nested.makeModel().dump(limit: 2).hasSuffix("only the first 2 elements are listed"))
  }

  @Test(
    "Every format shows the empty state, and only while there is no item", arguments: ["text", "json", "svg", "html"])
  func emptyState(format: String) {
    func output(items: Int) -> String {
      let text = ScreenText.screen(#""list": {}, "items": \#(items)"#, beside: #""emptyState": {"text": "Nothing"},"#)
      return CommandRun("dump - --device iphone --format \(format)", input: text).output
    }
    #expect(output(items: 0).contains("Nothing") && !output(items: 1).contains("Nothing"))
  }
}
