import Foundation
import Sectional
import Testing

@MainActor
struct ScreenBehaviorTests {
  private let log = Log()

  @Test("The item that an update names stays where it is", arguments: Host.allCases, [false, true])
  func keepingInPlace(host: Host, byID: Bool) {
    func section(open: Int) -> Rows { Rows(items: (0..<40).map { Row($0, height: $0 == open ? 260 : 60) }) }
    let stage = Stage(host, section(open: 11))
    let model = stage.model
    stage.show(10)
    if byID {
      model.apply([section(open: 13)], keepingInPlace: "13")
    } else {
      model.apply([section(open: 13)], keepingInPlace: [0, 13])
    }
    #expect(model.distanceFromTop(of: 13) == 380)
    model.apply([section(open: 13)], keepingInPlace: "missing")
    #expect(model.diagnostics.map(\.code) == [.indexOutOfRange])
  }

  private func carousel(_ ids: some Sequence<Int>) -> Rows {
    Rows(items: rows(ids)).layout(column(.absolute(60), width: .absolute(100))).orthogonalScrollingBehavior(.continuous)
  }

  @Test("A card that is named keeps its place in its carousel", arguments: Host.allCases)
  func keepingCardInPlace(host: Host) {
    let stage = Stage(host, carousel(0..<30))
    stage.model.setOrthogonalOffset(1_000, inSection: 0)
    stage.model.apply([carousel([0..<11, 100..<103, 11..<30].joined())], keepingInPlace: "11")
    stage.rest()
    #expect(stage.model.orthogonalOffset(inSection: 0) == 1_300)
  }

  @Test("Carousels without ids keep their cards when a section appears above them", arguments: Host.allCases, 0..<4)
  func carouselsWithoutIDs(host: Host, scrolled: Int) {
    let stage = Stage(host, carousel(0..<30), carousel(30..<60))
    let model = stage.model
    let offsets: [CGFloat] = [scrolled & 1 == 0 ? 0 : 1_000, scrolled & 2 == 0 ? 0 : 500]
    for section in 0..<2 { model.setOrthogonalOffset(offsets[section], inSection: section) }
    model.apply([carousel(60..<90), carousel(0..<30), carousel(30..<60)])
    stage.rest()
    #expect((0..<3).map(model.orthogonalOffset) == [0] + offsets)
  }

  @Test("Pages arrive at the start one by one, and the reader keeps the item", arguments: Host.allCases)
  func pagingBack(host: Host) {
    let stage = Stage(host)
    let model = stage.model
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

  @Test(
    "A pull shows its progress until the closure returns, on a short screen too", arguments: Host.allCases, [2, 30])
  func pulling(host: Host, count: Int) async {
    let stage = Stage(host, Rows(items: rows(0..<count)))
    let reply = AsyncStream.makeStream(of: Void.self)
    stage.model.onRefresh = { [log, unowned model = stage.model] in
      log.add("load")
      for await _ in reply.stream {}
      model.insertItem(Row("new"), at: [0, 0])
    }
    await stage.pull()
    await stage.pull()
    #expect(stage.showsRefreshing && stage.model.isRefreshing)
    reply.continuation.finish()
    await stage.model.refresh()
    await stage.nextTurn()
    #expect(log.entries == ["load"] && !stage.showsRefreshing)
    #expect(stage.top(of: "new") == 0 && stage.model.diagnostics.isEmpty)
  }

  @Test("A screen that scrolls sideways cannot be pulled, and that is reported", arguments: Host.allCases)
  func pullingSideways(host: Host) {
    let stage = Stage(host)
    stage.model.onRefresh = {}
    stage.model.configuration.scrollDirection = .horizontal
    #expect(stage.model.diagnostics.map(\.path) == ["onRefresh"])
  }

  @Test("A trait's change sizes again only the sections that read it", arguments: Host.allCases)
  func traits(host: Host) async {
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
    let stage = Stage(
      host, SectionWithoutHeaderFooter<Themed>(items: rows("A")), SectionWithoutHeaderFooter<Themed>(items: rows("B")),
      Rows(items: rows("CD")).layout { columns($0.traits.isDarkMode ? 2 : 1) })
    await stage.turnDark()
    Themed.asked = []
    stage.model.traits[Density.self] = Density(height: 70)
    #expect(Set(Themed.asked) == ["A"])
    #expect(stage.model.frames.values.map(\.minY) == [0, 70, 80, 80])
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

  @Test("A menu has submenus and a preview, and a swipe shows a submenu's entries", arguments: Host.allCases)
  func menus(host: Host) {
    let share = ItemAction("Share", children: ["Mail", "Copy"].map { ItemAction($0) {} })
    let section = Rows(items: rows("AB")).layout(LayoutSection(list: LayoutList()))
      .contextMenu { $0.id == "A" ? [share] : [] }.swipeActions { _ in [share] }.contextMenuPreview(Title.self) {
        $0.id
      }
    let stage = Stage(host, section)
    let menu = stage.menu(at: [0, 0])
    #expect(
      menu.entries == [MenuEntry(title: "Share", children: [MenuEntry(title: "Mail"), MenuEntry(title: "Copy")])])
    #expect((menu.preview as? Title)?.text == "A" && menu.preview?.frame.size == CGSize(width: 288, height: 40))
    #expect((stage.menu(at: [0, 1]).preview as? Title)?.text == "B")
    #expect(stage.model.swipeActions(at: [0, 0]).map(\.title) == ["Mail", "Copy"])
  }

  @Test(
    "The index leaves out sections without items, follows updates, and leads to a section", arguments: Host.allCases)
  func index(host: Host) {
    func sections(without empty: String) -> [Rows] {
      ["A", "B", "C"].map { title in
        Rows(id: title, items: rows((0..<(title == empty ? 0 : 12)).map { "\(title)\($0)" })).indexTitle(title)
      }
    }
    let stage = Stage(host)
    stage.model.set(sections: sections(without: "B"))
    #expect(stage.indexTitles == ["A", "C"])
    stage.jump(toIndexTitle: "C")
    #expect(stage.top(of: "C0") == 0)
    stage.model.select(at: [2, 1])
    stage.model.apply(sections(without: "A"))
    stage.rest()
    #expect(stage.indexTitles == ["B", "C"])
    #expect(stage.top(of: "C0") == 0 && stage.model.cell(at: [2, 1])?.isSelected == true)
    stage.jump(toIndexTitle: "B")
    #expect(stage.top(of: "B0") == 0)
  }
}
