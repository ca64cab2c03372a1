import Foundation
import Sectional
import Testing

@MainActor
struct ScreenBehaviorTests {
  private let log = Log()

  @Test("The item that an update names stays where it is", arguments: [false, true])
  func keepingInPlace(byID: Bool) {
    func section(open: Int) -> Rows { Rows(items: (0..<40).map { Row($0, height: $0 == open ? 260 : 60) }) }
    let model = makeModel(section(open: 11))
    model.contentOffset.y = 600
    if byID {
      model.apply([section(open: 13)], keepingInPlace: "13")
    } else {
      model.apply([section(open: 13)], keepingInPlace: [0, 13])
    }
    #expect(model.distanceFromTop(of: 13) == 380)
    model.apply([section(open: 13)], keepingInPlace: "missing")
    #expect(model.diagnostics.map(\.code) == [.indexOutOfRange])
  }

  @Test("Pages arrive at the start one by one, and the reader keeps the item")
  func pagingBack() {
    let model = makeModel()
    var first = 100
    func render() {
      model.apply([Rows(items: rows(first..<120)).onNearStart(threshold: 2) { [log] in log.add("page") }])
    }
    render()
    for page in 1...3 {
      #expect(log.take() == ["page"])
      first -= 20
      render()
      #expect(model.distanceFromTop(of: 120 - 20 * page) == 0)
      #expect(log.entries == [])
      model.scroll(by: -10_000)
    }
  }

  @Test("A pull during a refresh joins it")
  func refreshing() async {
    let model = makeModel()
    model.onRefresh = { [log, unowned model] in
      log.add("\(model.isRefreshing)")
      for _ in 0..<5 { await Task.yield() }
    }
    let first = Task { await model.refresh() }
    await model.refresh()
    await first.value
    #expect(log.entries == ["true"])
    #expect(!model.isRefreshing)
  }

  @Test("A trait's change sizes again only the sections that read it")
  func traits() {
    struct Density: ScreenTrait {
      static let defaultValue = Density(height: 40)
      let height: CGFloat
    }
    final class Themed: CollectionCell, SectionCell {
      static var asked: [String] = []
      func setup(with data: Row) -> Self { self }
      static func size(for data: Row, in context: SizingContext) -> CGSize? {
        asked.append(data.id)
        return CGSize(width: 1, height: data.id == "A" ? context.traits[Density.self].height : 10)
      }
    }
    let model = makeModel(
      SectionWithoutHeaderFooter<Themed>(items: rows("A")), SectionWithoutHeaderFooter<Themed>(items: rows("B")),
      Rows(items: rows("CD")).layout { columns($0.traits.isDarkMode ? 2 : 1) })
    Themed.asked = []
    model.traits.isDarkMode = true
    model.traits[Density.self] = Density(height: 70)
    #expect(Themed.asked == ["A"])
    #expect(model.frames.values.map(\.minY) == [0, 70, 80, 80])
  }

  @Test("Size classes follow the viewport until one is stated")
  func sizeClasses() {
    let model = makeModel()
    model.traits.isDarkMode = true
    let classes = [(390, 844), (844, 390), (932, 430), (820, 1_180)].map { width, height in
      model.viewport.size = CGSize(width: width, height: height)
      return [model.traits.horizontalSizeClass, model.traits.verticalSizeClass]
    }
    #expect(classes == [[.compact, .regular], [.compact, .compact], [.regular, .compact], [.regular, .regular]])
    model.traits.horizontalSizeClass = .compact
    model.viewport.width = 1_000
    #expect(model.traits.horizontalSizeClass == .compact)
  }

  @Test("A menu has submenus and a preview, and a swipe shows a submenu's entries")
  func menus() {
    let share = ItemAction("Share", children: ["Mail", "Copy"].map { ItemAction($0) {} })
    let section = Rows(items: rows("A")).layout(LayoutSection(list: LayoutList()))
      .contextMenu { _ in [share] }.swipeActions { _ in [share] }.contextMenuPreview(Title.self) { $0.id }
    let model = makeModel(section)
    #expect(model.contextMenu(at: [0, 0]).flatMap(\.children).map(\.title) == ["Mail", "Copy"])
    #expect(model.swipeActions(at: [0, 0]).map(\.title) == ["Mail", "Copy"])
    #expect((model.contextMenuPreview(at: [0, 0]) as? Title)?.text == "A")
    #expect(model.contextMenuPreview(at: [0, 0])?.frame.size == CGSize(width: 288, height: 40))
  }

  @Test("The index leaves out sections without items")
  func index() {
    let model = makeModel(
      Rows(items: rows("A")).indexTitle("A"), Rows(items: []).indexTitle("B"), Rows(items: rows("C")).indexTitle("C"))
    #expect(model.indexTitles.map(\.title) == ["A", "C"])
    #expect(model.indexTitles.map(\.indexPath) == [[0, 0], [2, 0]])
  }
}
