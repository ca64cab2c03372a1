import SectionalComponents
import SectionalUIKit
import Testing

@testable import UIKit

@MainActor
struct FieldViewTests {
  private let tags = TagInput(tags: ["one"], placeholder: "Add")

  @Test("Typing, a comma, Return and Backspace edit the tags, and one field keeps the keyboard throughout")
  func editing() throws {
    let (stage, field) = try focus(tags, at: [0, 1])
    for character in "two,thre" { field.enter(String(character)) }
    #expect((tags.tags, tags.text, field.text) == (["one", "two"], "thre", "thre"))
    field.hitReturn()
    #expect((tags.tags, field.text) == (["one", "two", "thre"], ""))
    field.enter("x")
    field.deleteBackward()
    #expect((tags.tags.count, tags.text) == (3, ""))
    field.deleteBackward()
    #expect(tags.tags == ["one", "two"])
    #expect(stage.field([0, 2]) === field && field.isEditing)
    #expect(stage.label([0, 1])?.text == "two")
    #expect(field.editingRect(forBounds: field.bounds).minX == 16)
    #expect(stage.collection.violations == [])
  }

  @Test("A keystroke that changes nothing leaves nothing in the field")
  func refused() throws {
    let (stage, field) = try focus(tags, at: [0, 1])
    field.enter(",")
    field.enter("ONE,")
    #expect((tags.tags, stage.field([0, 1])?.text) == (["one"], ""))
  }

  @Test("The caret stays where the reader types, also when the app rewrites the text")
  func caret() throws {
    let form = AlignedForm(rows: [FormRow("Code", value: "AD")])
    let (stage, field) = try focus(form, at: [0, 0])
    field.caret = 1
    field.enter("B")
    #expect((field.text, field.caret) == ("ABD", 2))
    form.onChange = { form.rows[0].value = $0.value.uppercased() }
    field.enter("c")
    #expect((stage.field([0, 0])?.text, field.caret) == ("ABCD", 3))
  }

  @Test("Marked text outlasts an update and ends no tag until it is accepted")
  func markedText() throws {
    let (stage, field) = try focus(tags, at: [0, 1])
    field.enter("ni,", marking: true)
    tags.add("two")
    tags.placeholder = "More"
    #expect(stage.field([0, 2])?.markedTextRange != nil)
    #expect((tags.tags, tags.text, field.text) == (["one", "two"], "", "ni,"))
    field.enter("你")
    #expect(tags.text == "你")
    field.enter("hao", marking: true)
    field.resignFirstResponder()
    #expect(tags.text == "你hao")
    field.becomeFirstResponder()
    field.enter("ma", marking: true)
    tags.commit()
    #expect(field.text == "" && field.markedTextRange == nil)
  }

  @Test("A form's fields line up, say their label and edit their own row, and Return puts the keyboard away")
  func form() throws {
    let form = AlignedForm(rows: [FormRow("Phone", value: "1"), FormRow("Phone"), FormRow("Postal code")])
    var submitted: [String] = []
    form.onSubmit = { submitted.append($0.value) }
    let (stage, field) = try focus(form, at: [0, 1])
    field.enter("2")
    field.hitReturn()
    #expect((form.rows.map(\.value), submitted, field.isEditing) == (["1", "2", ""], ["2"], false))
    #expect((0..<3).allSatisfy { abs((stage.field([0, $0]).map(stage.frame)?.minX ?? 0) - 113.5) < 0.34 })
    #expect(stage.window.spokenStops.map(\.accessibilityLabel) == ["Phone", "Phone", "Postal code"])
    #expect(stage.label([0, 2])?.text == "Postal code")
  }

  private func focus(_ section: any BaseSection, at indexPath: IndexPath) throws -> (Stage, UITextField) {
    let stage = Stage([section])
    let field = try #require(stage.field(indexPath))
    field.becomeFirstResponder()
    return (stage, field)
  }
}
