import Foundation
import Sectional
import Testing

/// What is declared takes effect, or is reported.
@MainActor
struct DeclarationTests {
  private let log = Log()

  private func ignored(_ sections: any BaseSection...) -> [String] {
    let model = makeModel()
    model.set(sections: sections)
    return model.diagnostics.map { $0.code == .ignoredSetting ? $0.path : $0.description }
  }

  @Test(
    "A badge hangs on every cell of any arrangement",
    arguments: [
      LayoutSection(list: LayoutList()), LayoutSection(flow: LayoutFlow()),
      LayoutSection(waterfall: LayoutWaterfall(columns: 2)),
    ])
  func badges(layout: LayoutSection) {
    let dot = SupplementaryItem(
      layoutSize: LayoutSize(width: .absolute(20), height: .absolute(20)), elementKind: "dot",
      containerAnchor: LayoutAnchor(edges: [.top, .trailing]))
    let model = makeModel(Rows(items: rows("AB")).layout(layout).badge(Title.self, item: dot) { $0.id })
    #expect(model.supplementaryFrame(ofKind: "dot", inSection: 0, item: 1)?.maxX == model.frames[[0, 1]]?.maxX)
    #expect((model.supplementaryView(ofKind: "dot", inSection: 0, item: 1) as? Title)?.text == "B")
  }

  @Test("A size or a header item counts also if its result is not optional")
  func nonOptionalResults() {
    final class Card: CollectionCell, SectionCell {
      func setup(with data: Row) -> Self { self }
      static func size(for data: Row, in context: SizingContext) -> CGSize { CGSize(width: 1, height: 120) }
    }
    final class Bar: CollectionReusableView, SectionHeader, SectionFooter {
      func setup(with data: String?) -> Self { self }
      static func size(for data: String?, in context: SizingContext) -> CGSize { CGSize(width: 1, height: 7) }
      static func footerItem() -> BoundaryItem {
        .footer(layoutSize: LayoutSize(width: .absolute(9), height: .absolute(9)))
      }
    }
    let model = makeModel(Section<Card, Bar, Bar>(items: rows("A")))
    #expect(model.visibleElements.map(\.frame.height) == [7, 120, 9])
  }

  @Test(
    "A composed section's own id and selection count, and its body's closures are called once",
    arguments: [false, true])
  func composedMembers(passesOn: Bool) {
    struct Menu: ComposedSection {
      let log: Log
      let passesOn: Bool
      var id: AnyHashable? { "menu" }
      var body: Rows { Rows(items: rows("AB")).loggingSelection(to: log) }

      func select(row: Int) {
        log.add("\(row) of \(numberOfElements)")
        if passesOn { body.select(row: row) }
      }
    }
    let model = makeModel(Menu(log: log, passesOn: passesOn))
    model.select(at: [0, 1])
    #expect(model.sections[0].id == AnyHashable("menu"))
    #expect(log.entries == ["1 of 2", "select B"])
    #expect(model.diagnostics.isEmpty)
  }

  @Test("A composed section's other members are reported")
  func ignoredComposedMembers() {
    struct Menu: ComposedSection {
      let id = "menu"
      var body: Rows { Rows(items: rows("AB")) }
      var numberOfElements: Int { 1 }
      func layout(in environment: LayoutEnvironment) -> LayoutSection { LayoutSection(list: LayoutList()) }
    }
    #expect(ignored(Menu()) == ["id", "numberOfElements", "layout(in:)"])
  }

  @Test("Modifiers that cannot take effect are reported")
  func ignoredModifiers() {
    struct Link: SectionCellData { let onSelect: VoidClosure }
    final class LinkCell: CollectionCell, SectionCell { func setup(with data: Link) -> Self { self } }
    #expect(ignored(Rows(items: rows("A")).supplementary(Title.self, ofKind: "nowhere")) == ["supplementary"])
    #expect(ignored(Rows(items: rows("A")).onDeselect { _ in }.keepsSelection(false)) == ["onDeselect"])
    #expect(ignored(Rows(count: 1) { Row($0) }.onMove { _ in }) == ["onMove"])
    #expect(ignored(SectionWithoutHeaderFooter<LinkCell>(items: [Link(onSelect: {})])) == ["items[0].onSelect"])
  }

  @Test("Only a vertical list can be swiped", arguments: [false, true])
  func swiping(adapts: Bool) {
    let section = Rows(items: rows("A")).swipeActions { _ in [ItemAction("Delete") {}] }
    let model = makeModel(adapts ? section.layout { _ in columns(2) } : section)
    #expect(model.swipeActions(at: [0, 0]).isEmpty)
    #expect(model.diagnostics.map(\.path) == ["swipeActions"])
  }

  @Test("Items that are only Hashable are reported once one of them shifts", arguments: [false, true])
  func hashableItems(isMixed: Bool) {
    struct Fruit: SectionCellData, Hashable { let name: Character }
    final class FruitCell: CollectionCell, SectionCell { func setup(with data: Fruit) -> Self { self } }
    func section(_ names: String) -> any BaseSection {
      if isMixed {
        return MixedSectionWithoutHeaderFooter(items: names.map { AnyItem(FruitCell.self, Fruit(name: $0)) })
      }
      return SectionWithoutHeaderFooter<FruitCell>(items: names.map(Fruit.init))
    }
    let model = makeModel(section("abc"))
    model.apply([section("axcd")])
    #expect(model.diagnostics.isEmpty)
    model.apply([section("zaxcd")])
    #expect(model.diagnostics.map(\.code) == [.matchedByPosition])
  }

  @Test("A visible view has the newest closure of data that is equal")
  func newestClosure() {
    struct Offer: SectionCellData, Identifiable, Equatable {
      let id = 1
      let buttons: [(title: String, action: () -> Int)]
      static func == (first: Self, second: Self) -> Bool { true }
    }
    final class OfferCell: CollectionCell, SectionCell {
      var offer: Offer?
      func setup(with data: Offer) -> Self {
        offer = data
        return self
      }
    }
    func offer(_ version: Int) -> Offer { Offer(buttons: [("Buy", { version })]) }
    let model = makeModel(SectionWithoutHeaderFooter<OfferCell>(items: [offer(1)]))
    #expect(model.apply([SectionWithoutHeaderFooter<OfferCell>(items: [offer(2)])]).isEmpty)
    #expect((model.cell(at: [0, 0]) as? OfferCell)?.offer?.buttons[0].action() == 2)
    model.updateItem(offer(3), at: [0, 0])
    #expect((model.cell(at: [0, 0]) as? OfferCell)?.offer?.buttons[0].action() == 3)
  }

  @Test("A size that is not optional counts also beside declared content")
  func nonOptionalSizeOfContent() {
    final class Card: CollectionCell, ContentCell {
      static func content(for data: Row, in context: SizingContext) -> some CellContent { CellText(data.id) }
      static func size(for data: Row, in context: SizingContext) -> CGSize { CGSize(width: 1, height: 120) }
    }
    final class Bar: CollectionReusableView, ContentSupplementary, SectionHeader {
      static func content(for data: String, in context: SizingContext) -> some CellContent { CellText(data) }
      static func size(for data: String?, in context: SizingContext) -> CGSize { CGSize(width: 1, height: 70) }
    }
    let model = makeModel(Section<Card, Bar, EmptySectionFooter>(items: rows("A"), headerData: "Today"))
    #expect(model.visibleElements.map(\.frame.height) == [70, 120])
  }

  @Test("Pages that arrive at the start of items without ids are reported")
  func pagingBackByPosition() {
    let model = makeModel(Rows(count: 0) { Row($0) }.onNearStart {})
    model.apply([Rows(count: 20) { Row($0) }.onNearStart {}])
    #expect(model.diagnostics.isEmpty)
    model.apply([Rows(count: 40) { Row($0 - 20) }.onNearStart {}])
    #expect(model.diagnostics.map(\.code) == [.matchedByPosition])
  }
}
