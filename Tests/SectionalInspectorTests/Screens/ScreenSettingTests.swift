import Foundation
import SectionalInspector
import Testing

@MainActor
struct ScreenSettingTests {
  @Test("A screen keeps a model's traits and empty state, and takes the size classes of each device")
  func traits() {
    let model = CollectionModel(viewport: Viewport(width: 390, height: 844))
    model.traits.isDarkMode = true
    model.traits.verticalSizeClass = .compact
    model.emptyState = AnySupplementary(PartView.self)
    let screen = Screen(model: model)
    #expect(screen.makeModel().traits == model.traits && screen.makeModel().emptyStateView is PartView)
    let onPad = screen.on(.iPad).makeModel().traits
    #expect(onPad.isDarkMode && onPad.horizontalSizeClass == .regular && onPad.verticalSizeClass == .regular)
  }

  @Test(
    "Long text adds about 40% to each paragraph that has letters",
    arguments: [
      ("Show all messages", ["Show all messages Show a"]), ("Share", ["Share S"]), ("OK", ["OKO"]),
      ("11:59", ["11:59"]),
      ("First line \n\n Next line", ["First line Fir", "", " Next line Nex"]), ("設定を変更する", ["設定を変更する 設定"]),
    ])
  func longText(text: String, lines: [String]) {
    for content in [CellText(text), CellText(runs: [.init(text)])] {
      var screen = Screen { PartSketch.rows([PartSketch(content.id("a"))]) }
      screen.usesLongText = true
      #expect(screen.makeModel().lines(ofPart: "a", at: [0, 0]) == lines)
    }
  }

  @Test("--long-text and --dark reach the cells")
  func flags() {
    var shown = [String]()
    let sketch = PartSketch { context in
      let _ = shown.append(contentsOf: context.measure(context.traits.isDarkMode ? "Night" : "Morning").lines)
    }
    for (flags, line) in [("--dark --long-text", "Night N"), ("", "Morning")] {
      #expect(CommandRun("dump \(flags)", screens: [Screen { PartSketch.rows([sketch]) }]).status == 0)
      #expect(shown.last == line)
    }
  }

  @Test("A screen with text styles is tried at text sizes, unless text scales are named")
  func textSizes() {
    let styled = Screen { PartSketch.rows([PartSketch(CellText("Hi"))]) }
    let plain = Screen { PartSketch.rows([PartSketch(CellText("Hi", font: TextFont(size: 17)))]) }
    func tried(_ screen: Screen, _ flags: String = "") -> Substring? {
      CommandRun("check --device ipad --rtl \(flags)", screens: [screen]).output.split(separator: "left, ").last
    }
    #expect(tried(styled) == "text size large, xxxLarge, accessibility2, accessibility5)\n")
    #expect(tried(plain) == "text scale 1, 1.35, 2)\n" && tried(styled, "--text-scale 1,1.35,2") == tried(plain))
    #expect(tried(plain, "--text-size xLarge,small --text-scale 2") == "text size small, xLarge, text scale 2)\n")
  }
}
