import Foundation
import SectionalComponents
import Testing

@MainActor
struct ReadyMadePartTests {
  private let model = CollectionModel(viewport: Viewport(width: 390, height: 844))

  @Test(
    "A form's parts lie at its two frames, and typing into one edits and submits its row", arguments: [false, true])
  func form(isMirrored: Bool) throws {
    let form = AlignedForm(rows: [FormRow("Street"), FormRow("Postal code")])
    var submitted = [String]()
    form.onSubmit = { submitted.append($0.value) }
    model.viewport.layoutDirection = isMirrored ? .rightToLeft : .leftToRight
    model.set(sections: [form])
    let cell = try #require(model.cell(at: [0, 0]) as? FormRowCell)
    for (id, frame) in [("label", cell.labelFrame), ("field", cell.fieldFrame)] {
      let part = try #require(model.frame(ofPart: id, at: [0, 0]))
      #expect(abs(part.minX - frame.minX) < 0.01 && abs(part.width - frame.width) < 0.01 && part.height == frame.height)
    }
    model.type("N1\n", intoPart: "field", at: [0, 1])
    #expect(form.rows.map(\.value) == ["", "N1"] && submitted == ["N1"])
    #expect(model.diagnostics.isEmpty)
  }

  @Test("Typing into a tag input's field adds tags, and a tap on a tag's text removes it")
  func tags() {
    let tags = TagInput(tags: ["one"])
    model.set(sections: [tags])
    model.type("two, three\n", intoPart: "field", at: [0, 1])
    model.tap(part: "text", at: [0, 0])
    #expect(tags.tags == ["two", "three"] && model.diagnostics.isEmpty)
  }

  @Test("A text's part shows the lines that its size was measured for")
  func text() {
    let text = String(repeating: "Water the plants. ", count: 9)
    model.set(sections: [TextList(rows: [TextRow(text)])])
    let lines = model.lines(ofPart: "text", at: [0, 0])
    #expect(lines.count > 2 && lines == model.lines(of: model.visibleElements[0]))
    #expect(model.frame(ofPart: "text", at: [0, 0]) == model.frames[[0, 0]])
  }
}
