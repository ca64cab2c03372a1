import Foundation
import SectionalComponents
import SectionalInspector
import Testing

private typealias S = ScreenSketch

@MainActor
struct SVGTests {
  private func outline(_ screen: Screen, visibleOnly: Bool = false) throws -> XMLOutline {
    try XMLOutline(ScreenPicture.svg(of: screen.makeModel(), visibleOnly: visibleOnly))
  }

  @Test("Each element is drawn at the engine's frame, with its colour and its measured lines")
  func elements() throws {
    let screen = try S.screen(
      S.rows(#"[{"text": "\#(S.long)", "color": "blue"}, {"height": 50}]"#, height: S.estimated))
    let (model, svg) = (screen.makeModel(), try outline(screen))
    #expect(svg.values(of: "data-frame") == ["0 0 390 41.333", "0 41.333 390 50"])
    let box = try #require(svg["rect"].first { $0.attributes["fill"] == "#007aff" })
    #expect([box[number: "width"], box[number: "height"]] == [390, 41.333])
    #expect(svg["text"].prefix(2).map(\.text) == model.lines(of: model.visibleElements[0]))
    #expect(try ScreenPicture.svg(of: model) == ScreenPicture.svg(of: screen.makeModel()))
  }

  @Test("A collection in a cell is drawn inside that cell's padding")
  func nested() throws {
    let cloud = NestedCollection(id: 1, label: "Cloud", padding: LayoutInsets(top: 5, leading: 30)) {
      TextList(rows: [TextRow("Inner")])
    }
    let svg = try outline(Screen { SectionWithoutHeaderFooter<NestedCollectionCell>(items: [cloud]) })
    let viewport = try #require(svg["rect"].first { $0.attributes["class"] == "viewport" })
    let inner = try #require(svg.values(of: "data-box").first).split(separator: " ").compactMap { Double($0) }
    #expect([inner[0] - viewport[number: "x"], inner[1] - viewport[number: "y"], inner[2]] == [30, 5, 360])
    #expect(svg["text"].map(\.text).first == "Inner")
  }

  @Test(
    "Lines have a stated length inside their cell, and start at its leading edge", arguments: ReadingDirection.allCases)
  func lines(direction: ReadingDirection) throws {
    var screen = try S.screen(S.rows(#"[{"text": "\#(S.long)", "padding": {"leading": 30}}]"#, height: S.estimated))
    screen.viewport.layoutDirection = direction
    let svg = try outline(screen)
    let left = try #require(svg["rect"].first { $0.attributes["class"] == "viewport" })[number: "x"]
    let lines = svg["text"].filter { $0.attributes["textLength"] != nil }
    #expect(lines.count == 2)
    for line in lines {
      let middle = line[number: "x"] - left
      let start = (direction == .leftToRight ? middle : 390 - middle) - line[number: "textLength"] / 2
      #expect(abs(start - 30) < 0.01 && line[number: "textLength"] <= 360)
    }
  }

  @Test("Text that is cut off is clipped to its cell")
  func clipping() throws {
    let svg = try outline(try S.screen(S.rows(#"[{"text": "1\n2\n3\n4"}]"#, height: "30")))
    #expect(svg["svg"].dropFirst().map { $0[number: "height"] } == [30])
    #expect(svg["text"].dropLast().map(\.text) == ["1", "2"])
  }

  @Test("A carousel is clipped, and says how many cells lie beyond each end")
  func carousel() throws {
    var screen = try S.screen(S.carousel(10))
    screen.orthogonalOffsets = [0: 600]
    let svg = try outline(screen)
    #expect(svg.values(of: "data-item") == ["2", "3"])
    #expect(svg["text"].map(\.text).filter { $0.hasPrefix("+") } == ["+2", "+6"])
  }

  @Test("The safe area is shown where there is one")
  func safeArea() throws {
    let screen = try S.screen(S.rows())
    #expect(try outline(screen.on(.iPhone)).values(of: "class").contains("safe-area"))
    #expect(try !outline(screen).values(of: "class").contains("safe-area"))
  }

  @Test("A billion rows are refused, but what is visible of them is drawn near the origin")
  func limit() throws {
    let model = try S.screen(S.rows("1000000000")).makeModel()
    do {
      _ = try ScreenPicture.svg(of: model)
      Issue.record("The picture was drawn")
    } catch let error as PictureError {
      #expect(error.description.hasPrefix("1000000000 elements are more than the limit of 20000"))
    }
    model.scrollToEnd()
    let svg = try XMLOutline(ScreenPicture.svg(of: model, visibleOnly: true))
    #expect(svg.values(of: "data-item").last == "999999999")
    #expect(svg["rect"].allSatisfy { abs($0[number: "y"]) < 1_000 })
  }
}
