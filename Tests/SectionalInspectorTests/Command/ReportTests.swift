import Foundation
import SectionalComponents
import SectionalInspector
import Testing

@MainActor
struct ReportTests {
  private func rows(_ items: String...) -> String {
    ScreenText.screen(#""list": {}, "items": [\#(items.joined(separator: ","))]"#)
  }

  private func row(_ id: String, text: String = "a", height: Int = 30, color: String = "red") -> String {
    #"{"id": "\#(id)", "body": {"column": [{"id": "t", "text": "\#(text)", "height": \#(height)}, {"height": 20, "color": "\#(color)"}]}}"#
  }

  /// The list of a before-and-after page.
  private func changes(from old: String, to new: String) throws -> [String] {
    let run = try CommandRun.withFile(Data(new.utf8)) { CommandRun("diff - --format html", files: [$0], input: old) }
    let page = try XMLOutline(run.output)
    #expect(page["script"].isEmpty)
    return zip(page["b"].dropFirst(2), page["p"].dropFirst()).map { "\($0.text): \($1.text)" }
  }

  @Test("A page names what grew, changed and moved, and not what only moved with its container")
  func comparison() throws {
    #expect(
      try changes(from: rows(row("a"), row("b")), to: rows(row("a", text: "<c>", height: 40), row("b", color: "blue")))
        == [
          #"cell [0, 0] "a": grew from 390 × 50 to 390 × 60"#,
          #"cell [0, 0] "a", text "t": from “a” to “<c>”; grew from 390 × 30 to 390 × 40"#,
          #"cell [0, 1] "b", box body.column[1]: looks different"#,
          #"cell [0, 0] "a", box body.column[1]: moved by 0, 10"#, #"cell [0, 1] "b": moved by 0, 10"#,
        ])
  }

  @Test("Items are matched by id, and a screen does not differ from itself")
  func identity() throws {
    #expect(try changes(from: rows(row("a"), row("b")), to: rows(row("a"), row("b"))) == [])
    #expect(
      try changes(from: rows(row("a"), row("b")), to: rows(row("b"), row("c"))) == [
        #"cell [0, 1] "c": "#, #"cell [0, 0] "a": "#, #"cell [0, 0] "b": moved by 0, -50"#,
      ])
  }

  @Test("VoiceOver reads headers first and footers last, and a badge after its cell")
  func spokenOrder() {
    func edge(_ name: String, _ alignment: String) -> String {
      #"{"kind": "\#(name)", "alignment": "\#(alignment)", \#(ScreenText.estimated), "content": {"text": "\#(name)"}}"#
    }
    let section = #"""
      "list": {}, "boundaryItems": [\#(edge("note", "bottom")), \#(edge("title", "top"))],
      "supplementaryItems": [{"kind": "dot", "width": 9, "height": 9, "containerAnchor": {"edges": []}, "content": {"text": "new"}}],
      "items": [{"text": "one\u001b"}, {"body": {"accessibilityGroup": true, "row": [{"text": "two"}, {"text": "Save", "action": 1}]}}]
      """#
    let file = ScreenText.screen(
      section, beside: #""boundaryItems": [\#(edge("end", "bottom")), \#(edge("start", "top"))],"#)
    #expect(
      CommandRun("dump - --format spoken", input: file).output.split(separator: "\n") == [
        "start", "title", #"one\u{1B}"#, "new", "two; actions: Save", "new", "note", "end",
      ])
  }

  @Test("Nested rows are read, and a hand-made cell is said to be unknown")
  func spokenKinds() {
    let screen = Screen {
      SectionWithoutHeaderFooter<NestedCollectionCell>(items: [
        NestedCollection(id: 1) { TextList(rows: [TextRow("Dill")]) }
      ])
      SketchSection(items: [.init(texts: ["Mint"])])
    }
    #expect(
      CommandRun("dump --format spoken", screens: [screen]).output == "Dill\n(cell [1, 0] declares no parts: Mint)\n")
  }
}
