import Foundation
import Sectional
import Testing

private enum Action: Hashable {
  case like, mute, rename, done, all
  case open(String)
}

private final class NoteCell: CollectionCell, ContentCell {
  static func content(for row: Row, in context: SizingContext) -> some CellContent {
    CellColumn(alignment: .leading) {
      CellText(runs: ["See ", CellText.Run("here", action: Action.open(row.id))]).id("text").height(30)
      CellButton(action: Action.like) { CellText("Like") }.size(width: 80, height: 40).id("like")
      CellToggle(isOn: row.height == 1, action: Action.mute).height(30).id("mute")
      CellTextField(row.text, action: Action.rename, submitAction: Action.done).size(width: 200, height: 20).id("name")
      if context.isSelected { CellBox().size(width: 10, height: 50).id("details") }
    }
    .color(context.isHighlighted ? .gray : .clear).id(context.isHighlighted ? "pressed" : "all")
  }
}

private final class Banner: CollectionReusableView, ContentSupplementary, SectionHeader {
  static func content(for title: String, in context: SizingContext) -> some CellContent {
    CellButton(action: Action.all) { CellText(title) }.naturalHeight(25).id("button")
  }
}

private typealias Notes = SectionWithoutHeaderFooter<NoteCell>

@MainActor
struct ContentCellTests {
  private let log = Log()

  @Test(
    "A content cell is sized by its parts in any arrangement",
    arguments: [
      LayoutSection(list: LayoutList()), LayoutSection(flow: LayoutFlow(alignment: .leading)),
      LayoutSection(waterfall: LayoutWaterfall(columns: 1)),
    ], [SizingMode.eager, .lazy])
  func sizing(layout: LayoutSection, mode: SizingMode) {
    let model = makeModel(Notes(items: rows("AB")).layout(layout), sizing: mode)
    #expect(model.frames[[0, 1]]?.height == 120)
    #expect(
      model.frame(ofPart: "like", at: [0, 1])
        == CGRect(x: 0, y: (model.frames[[0, 1]]?.minY ?? 0) + 30, width: 80, height: 40))
    #expect(model.lines(ofPart: "all", at: [0, 1]) == ["See here", "Like", ""])
    #expect(model.diagnostics.isEmpty)
  }

  @Test("It has its parts in a mixed section, and in one that serves its cells itself")
  func otherSections() {
    struct Own: BaseSection {
      let numberOfElements = 1
      func register(in host: any SectionHost) { host.register(NoteCell.self) }
      func layout(in environment: LayoutEnvironment) -> LayoutSection { LayoutSection(group: column(.absolute(120))) }
      func cell(at indexPath: IndexPath, in host: any SectionHost) -> CollectionCell {
        host.dequeue(NoteCell.self, at: indexPath).setup(with: Row("own"))
      }
    }
    let model = makeModel(MixedSectionWithoutHeaderFooter(items: [AnyItem(NoteCell.self, Row("A"))]), Own())
    #expect([0, 1].map { model.frame(ofPart: "like", at: [$0, 0])?.minY } == [30, 150])
  }

  @Test("A part with an action takes the tap and gets the newest item; any other selects the cell")
  func tapping() throws {
    let section = Notes(items: rows("A")).loggingSelection(to: log).onAction(Action.like) { [log] in log.add($0.text) }
    let model = makeModel(section.onAction(Action.self) { [log] in log.add("\($0.action) \($0.isOn ?? false)") })
    model.updateItem(Row("A", text: "newest"), at: [0, 0])
    model.tap(part: "like", at: [0, 0])
    model.tap(part: "mute", at: [0, 0])
    let text = try #require(model.frame(ofPart: "text", at: [0, 0]))
    model.tap(at: CGPoint(x: text.maxX - 5, y: text.midY))
    model.tap(at: CGPoint(x: text.minX + 5, y: text.midY))
    #expect(log.entries == ["newest", "like false", "mute true", #"open("A") false"#, "select A"])
  }

  @Test("Typing sends the text and then the return key, and keeps the field above a keyboard")
  func typing() {
    let model = makeModel(
      Notes(items: rows(0..<10)).onAction(Action.self) { [log] in log.add("\($0.action) \($0.text ?? "")") })
    model.type("Tea\n", intoPart: "name", at: [0, 3])
    #expect(log.entries == ["rename Tea", "done Tea"])
    model.insertItem(Row("new"), at: [0, 0])
    model.keyboardHeight = 300
    #expect(model.frame(ofPart: "name", at: [0, 4])?.maxY == model.visibleRegion.maxY)
  }

  @Test(
    "A keyboard that is taller than the screen leaves an empty region, and loses nothing",
    arguments: [900, CGFloat.infinity])
  func tallKeyboard(height: CGFloat) {
    let model = makeModel(Notes(items: rows(0..<10)))
    model.keyboardHeight = height
    #expect(model.visibleRegion.height == 0)
    model.keyboardHeight = 0
    #expect(model.visibleIndexPaths == (0..<4).map { [0, $0] })
  }

  @Test("Content follows the selection, with its size, and the highlight")
  func selection() {
    let model = makeModel(Notes(items: rows("AB")))
    model.select(at: [0, 0])
    model.insertItem(Row("X"), at: [0, 0])
    #expect(model.frames.values.map(\.height) == [120, 170, 120])
    model.select(at: [0, 2])
    model.highlight(at: [0, 0])
    #expect(model.frames.values.map(\.height) == [120, 120, 170])
    #expect([0, 1].map { model.frame(ofPart: "pressed", at: [0, $0]) != nil } == [true, false])
  }

  @Test("A header and the empty state have parts, and an action that nobody takes is reported")
  func supplementaries() {
    let section = Section<NoteCell, Banner, EmptySectionFooter>(items: [], headerData: "All")
    let model = makeModel(section.onAction(Action.all) { [log] in log.add("header") })
    model.emptyState = AnySupplementary(Banner.self, data: "Add one")
    #expect(model.frame(ofPart: "button", at: [0, 0], in: .header)?.height == 25)
    model.tap(part: "button", at: [0, 0], in: .header)
    model.tap(part: "button", at: [], in: .emptyState)
    #expect(model.diagnostics.map(\.path) == ["onAction"])
    model.onAction = { [log] in log.add("\($0.action)") }
    model.tap(part: "button", at: [], in: .emptyState)
    #expect(log.entries == ["header", "all"])
  }

  @Test("A senseless size in any row is reported once, with its place")
  func faults() {
    final class Bar: CollectionCell, ContentCell {
      static func content(for row: Row, in context: SizingContext) -> some CellContent {
        CellBox().height(row.height ?? 0)
      }
    }
    let model = makeModel(SectionWithoutHeaderFooter<Bar>(items: rows(0..<900) + rows("YZ", height: .nan)))
    #expect(model.diagnostics.map(\.path) == ["items[900].body.height"])
  }
}
