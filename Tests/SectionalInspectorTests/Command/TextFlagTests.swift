import Foundation
import SectionalInspector
import Testing

@MainActor
struct TextFlagTests {
  private func file(_ keys: String) -> String {
    #"{"sections": [{"list": {"showsSeparators": false}, "items": [{"text": "a\nb", \#(keys)}]}]}"#
  }

  private func height(_ keys: String, flags: String = "") throws -> CGFloat {
    struct Dump: Decodable { let contentSize: [CGFloat] }
    let dump: Dump = try CommandRun("dump - --format json --scale 2 \(flags)", input: file(keys)).decoded()
    return dump.contentSize[1]
  }

  @Test("A text style follows --text-size, up to its largest size")
  func styles() throws {
    #expect(try height(#""font": {"style": "subheadline"}"#) == 38)
    #expect(try height(#""font": {"style": "subheadline"}, "lineSpacing": 4"#) == 42)
    #expect(try height(#""font": {"style": "body"}"#, flags: "--text-size accessibility5") == 125.5)
    #expect(try height(#""font": {"style": "body", "maxSize": 17}"#, flags: "--text-size accessibility5") == 42.5)
  }

  @Test("--typeface moves the fonts that name none")
  func typeface() throws {
    #expect(try height(#""font": {"size": 100}"#) == 242.5)
    #expect(try height(#""font": {"size": 100}"#, flags: "--typeface system") == 239)
    #expect(try height(#""font": {"size": 100, "typeface": "system"}"#) == 239)
    #expect(try height(#""font": {"size": 100, "typeface": "inter"}"#, flags: "--typeface system") == 242.5)
  }

  @Test("Metrics from a file win over the typeface")
  func metrics() throws {
    let metrics = #"{"version": 1, "weights": {"regular": {"unitsPerEm": 1, "lineHeight": 2, "advances": {"a": 1}}}}"#
    let found = try CommandRun.withFile(Data(metrics.utf8)) {
      try height(#""font": {"style": "body"}"#, flags: "--typeface system --font-metrics \($0)")
    }
    #expect(found == 68)
  }

  @Test("check tries a text size in place of its usual text scales")
  func check() {
    let run = CommandRun("check - --text-size accessibility5", input: file(#""font": {"style": "body"}"#))
    #expect(run.output.contains("text size accessibility5)"))
  }

  @Test("A picture tightens Inter to the width of system text, and leaves Inter's own alone")
  func pictures() {
    let input = file(#""font": {"size": 17}"#)
    #expect(CommandRun("dump - --format svg --typeface system", input: input).output.contains(#"letter-spacing="-0."#))
    #expect(!CommandRun("dump - --format svg", input: input).output.contains("letter-spacing"))
  }

  @Test("A screen keeps a model's text settings")
  func copies() {
    let model = CollectionModel(viewport: Viewport(width: 100, height: 100))
    model.textSize = .xxLarge
    model.typeface = .system
    let copy = Screen(model: model).makeModel()
    #expect(copy.textSize == .xxLarge && copy.typeface == .system)
  }

  @Test(
    "A senseless font is refused with its place",
    arguments: [
      (#""font": {"style": "bodi"}"#, #"items[0].font.style: unknown value "bodi"; did you mean "body"?"#),
      (#""font": {"style": "body", "size": 9}"#, #"items[0].font: the keys "size" and "style" do not go together"#),
      (#""font": {"typeface": "Arial"}"#, #"items[0].font.typeface: unknown value "Arial"; expected one of inter,"#),
      (#""font": {"maxSize": 0}"#, "items[0].font.maxSize: expected a number above 0"),
      (#""font": {"tabularDigits": 1}"#, "items[0].font.tabularDigits: expected true or false"),
      (#""lineSpacing": -1"#, "items[0].lineSpacing: expected a number of at least 0"),
    ])
  func refusals(keys: String, message: String) { CommandRun("dump -", input: file(keys)).expectRefusal(message) }

  @Test("An unknown text size or typeface is refused with the nearest")
  func unknownNames() {
    let input = file(#""id": 1"#)
    CommandRun("dump - --text-size xlarge", input: input).expectRefusal(#"did you mean "xLarge"?"#)
    CommandRun("dump - --typeface System", input: input).expectRefusal(#"did you mean "system"?"#)
  }
}
