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
    ], Host.allCases)
  func sizing(layout: LayoutSection, host: Host) {
    let stage = Stage(host, Notes(items: rows("AB")).layout(layout))
    let model = stage.model
    #expect(model.frames[[0, 1]]?.height == 120)
    #expect(
      model.frame(ofPart: "like", at: [0, 1])
        == CGRect(x: 0, y: (model.frames[[0, 1]]?.minY ?? 0) + 30, width: 80, height: 40))
    #expect(model.lines(ofPart: "all", at: [0, 1]) == ["See here", "Like", ""])
    #expect(model.diagnostics.isEmpty)
  }

  @Test("It has its parts in a mixed section, and in one that serves its cells itself", arguments: Host.allCases)
  func otherSections(host: Host) throws {
    struct Own: BaseSection {
      let numberOfElements = 1
      func register(in host: any SectionHost) { host.register(NoteCell.self) }
      func layout(in environment: LayoutEnvironment) -> LayoutSection { LayoutSection(group: column(.absolute(120))) }
      func cell(at indexPath: IndexPath, in host: any SectionHost) -> CollectionCell {
        host.dequeue(NoteCell.self, at: indexPath).setup(with: Row("own"))
      }
    }
    let stage = Stage(host, MixedSectionWithoutHeaderFooter(items: [AnyItem(NoteCell.self, Row("A"))]), Own())
    #expect([0, 1].map { stage.model.frame(ofPart: "like", at: [$0, 0])?.minY } == [30, 150])
    stage.model.onAction = { [log] in log.add("\($0.action)") }
    for section in [0, 1] { try stage.tap(part: "like", at: [section, 0]) }
    #expect(log.entries == ["like", "like"])
  }

  @Test(
    "A part with an action takes the tap and gets the newest item; any other selects the cell", arguments: Host.allCases
  )
  func tapping(host: Host) throws {
    let section = Notes(items: rows("A")).loggingSelection(to: log).onAction(Action.like) { [log] in log.add($0.text) }
    let stage = Stage(host, section.onAction(Action.self) { [log] in log.add("\($0.action) \($0.isOn ?? false)") })
    stage.model.updateItem(Row("A", text: "newest"), at: [0, 0])
    try stage.tap(part: "like", at: [0, 0])
    try stage.tap(part: "mute", at: [0, 0])
    let text = try #require(stage.model.frame(ofPart: "text", at: [0, 0]))
    stage.tap(at: CGPoint(x: text.maxX - 5, y: text.midY))
    stage.tap(at: CGPoint(x: text.minX + 5, y: text.midY))
    #expect(log.entries == ["newest", "like false", "mute true", #"open("A") false"#, "select A"])
  }

  @Test(
    "A button sends its own item after scrolling, moves and a reload, also from right to left", arguments: Host.allCases
  )
  func reusedButtons(host: Host) throws {
    func section(_ ids: [Int]) -> Notes { Notes(items: rows(ids)).onAction(Action.like) { [log] in log.add($0.id) } }
    let stage = Stage(host, direction: .rightToLeft)
    func like(_ id: Int) throws {
      try stage.tap(part: "like", at: #require(stage.model.indexPath(forItemWithID: "\(id)")))
    }
    stage.model.set(sections: [section(Array(0..<30))])
    for _ in 0..<5 { stage.drag(by: 240) }
    try like(11)
    stage.model.apply([section([99] + (0..<11) + [12, 11] + (13..<30))])
    stage.rest()
    try like(11)
    stage.model.set(sections: [section(Array(5..<30))])
    try like(12)
    #expect(log.entries == ["11", "11", "12"])
    #expect(stage.model.frame(ofPart: "like", at: [0, 7])?.maxX == 320)
  }

  @Test("Typing sends the text and then the return key, and keeps the field above a keyboard", arguments: Host.allCases)
  func typing(host: Host) throws {
    let stage = Stage(
      host, Notes(items: rows(0..<10)).onAction(Action.self) { [log] in log.add("\($0.action) \($0.text ?? "")") })
    let model = stage.model
    try stage.type("Tea\n", intoPart: "name", at: [0, 3])
    #expect(log.entries == ["rename Tea", "done Tea"])
    model.insertItem(Row("new"), at: [0, 2])
    stage.showKeyboard(height: 300)
    #expect(model.frame(ofPart: "name", at: [0, 4])?.maxY == model.visibleRegion.maxY)
  }

  @Test("An update keeps the focused field in sight, unless the reader has scrolled it away", arguments: Host.allCases)
  func fieldInSight(host: Host) throws {
    func section(_ ids: String) -> Notes { Notes(items: rows(ids)).onAction(Action.self) { _ in } }
    let stage = Stage(host, section("ABCDEFGH"))
    let model = stage.model
    try stage.type("Tea", intoPart: "name", at: [0, 1])
    stage.showKeyboard(height: 200)
    model.apply([section("AXYZBCDEFGH")])
    stage.rest()
    #expect(stage.top(of: "B") == 160)
    stage.drag(by: -60)
    model.apply([section("AXYZBCDEFG")])
    #expect(stage.top(of: "B") == 220)
  }

  @Test("A field that is given the keyboard comes into sight from behind estimates", arguments: Host.allCases)
  func farField(host: Host) throws {
    let stage = Stage(host, Notes(items: rows(0..<60)).onAction(Action.self) { _ in })
    stage.model.type("Tea", intoPart: "name", at: [0, 40])
    #expect(try stage.model.visibleRegion.contains(#require(stage.model.frames[[0, 40]])))
  }

  @Test("A resize keeps the focused field in sight, unless the reader has scrolled it away", arguments: Host.allCases)
  func fieldInSightOfResize(host: Host) async throws {
    let stage = Stage(host, Notes(items: rows(0..<20)).onAction(Action.self) { _ in })
    let model = stage.model
    try stage.type("Tea", intoPart: "name", at: [0, 3])
    model.set(contentInset: LayoutInsets(bottom: 50))
    #expect(stage.top(of: "3") == 310)
    stage.resize(width: 480, height: 420)
    await stage.nextTurn()
    #expect(stage.top(of: "3") == 250)
    stage.drag(by: -60)
    stage.resize(width: 480, height: 400)
    await stage.nextTurn()
    #expect(stage.top(of: "3") == 310)
  }

  @Test("A part that is named is tapped also where a pinned header lies over it")
  func tappingUnderPinnedHeader() {
    let header = BoundaryItem.header(
      layoutSize: LayoutSize(width: .fractionalWidth(1), height: .absolute(120)), pinToVisibleBounds: true)
    let model = makeModel(
      Notes(items: rows("AB")).boundary(Title.self, item: header).onAction(Action.self) { [log] in
        log.add($0.item?.id ?? "")
      }, Rows(items: rows(0..<20)))
    model.scrollToEnd()
    model.tap(part: "like", at: [0, 1])
    #expect(log.entries == ["B"])
  }

  @Test("The return key ends the editing of a field that submits nothing", arguments: Host.allCases, ["Tea", "Tea\n"])
  func returnKey(host: Host, text: String) throws {
    final class NameCell: CollectionCell, ContentCell {
      static func content(for row: Row, in context: SizingContext) -> some CellContent {
        CellTextField(row.text, action: Action.rename).naturalHeight(60).id("name")
      }
    }
    let stage = Stage(host, SectionWithoutHeaderFooter<NameCell>(items: rows(0..<20)).onAction(Action.self) { _ in })
    try stage.type(text, intoPart: "name", at: [0, 6])
    stage.showKeyboard(height: 300)
    #expect(stage.model.contentOffset.y == (text == "Tea" ? 240 : 0))
  }

  @Test("A keyboard that is taller than the screen leaves an empty region, and loses nothing", arguments: Host.allCases)
  func tallKeyboard(host: Host) {
    let stage = Stage(host, Notes(items: rows(0..<10)))
    stage.showKeyboard(height: 900)
    #expect(stage.model.visibleRegion.height == 0)
    stage.model.keyboardHeight = .infinity
    #expect(stage.model.visibleRegion.height == 0)
    stage.showKeyboard(height: 0)
    #expect(stage.model.visibleIndexPaths == (0..<4).map { [0, $0] })
  }

  @Test("Content follows the selection, with its size, and the highlight", arguments: Host.allCases)
  func selection(host: Host) {
    let stage = Stage(host, Notes(items: rows("AB")))
    let model = stage.model
    stage.tap(at: CGPoint(x: 300, y: 10))
    model.insertItem(Row("X"), at: [0, 0])
    #expect(model.frames.values.map(\.height) == [120, 170, 120])
    model.select(at: [0, 2])
    model.highlight(at: [0, 0])
    #expect(model.frames.values.map(\.height) == [120, 120, 170])
    #expect([0, 1].map { model.frame(ofPart: "pressed", at: [0, $0]) != nil } == [true, false])
  }

  @Test(
    "A header and the empty state have parts, and an action that nobody takes is reported", arguments: Host.allCases)
  func supplementaries(host: Host) throws {
    let section = Section<NoteCell, Banner, EmptySectionFooter>(items: [], headerData: "All")
    let stage = Stage(host, section.onAction(Action.all) { [log] in log.add("header") })
    let model = stage.model
    model.emptyState = AnySupplementary(Banner.self, data: "Add one")
    #expect(model.frame(ofPart: "button", at: [0, 0], in: .header)?.height == 25)
    try stage.tap(part: "button", at: [0, 0], in: .header)
    try stage.tap(part: "button", at: [], in: .emptyState)
    #expect(model.diagnostics.map(\.path) == ["onAction"])
    model.onAction = { [log] in log.add("\($0.action)") }
    try stage.tap(part: "button", at: [], in: .emptyState)
    #expect(log.entries == ["header", "all"])
  }

  @Test("A button in a carousel that a finger has moved sends its own card", arguments: Host.allCases)
  func carousel(host: Host) throws {
    let cards = Notes(items: rows(0..<9)).layout(column(.absolute(120), width: .absolute(200)))
    let stage = Stage(
      host, cards.orthogonalScrollingBehavior(.continuous).onAction(Action.like) { [log] in log.add($0.id) })
    stage.dragCarousel(0, by: 550)
    stage.tap(at: CGPoint(x: 60, y: 50))
    #expect(log.entries == ["3"] && stage.model.frame(ofPart: "like", at: [0, 3])?.minX == 50)
  }

  @Test("A badge's button sends the item that it hangs on, in a flow too", arguments: Host.allCases)
  func badges(host: Host) throws {
    let corner = SupplementaryItem(
      layoutSize: LayoutSize(width: .absolute(30), height: .absolute(25)), elementKind: "badge",
      containerAnchor: LayoutAnchor(edges: [.top, .trailing]))
    for layout in [LayoutSection(group: column(.absolute(120))), LayoutSection(flow: LayoutFlow())] {
      let section = Notes(items: rows("AB")).layout(layout).badge(Banner.self, item: corner) { $0.id }
      let stage = Stage(host, section.onAction(Action.all) { [log] (row: Row) in log.add(row.id) })
      try stage.tap(part: "button", at: [0, 1], in: "badge")
      #expect(log.take() == ["B"])
    }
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
