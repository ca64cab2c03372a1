import Foundation
import SectionalComponents
import SectionalInspector
import Testing

/// A cell whose data is its sizing function.
private final class SizingCell: CollectionCell, SectionCell {
  struct Sizing: SectionCellData {
    var label: String?
    let height: @MainActor (SizingContext) -> CGFloat?
  }

  func setup(with data: Sizing) -> Self { self }

  static func size(for data: Sizing, in context: SizingContext) -> CGSize? {
    data.height(context).map { CGSize(width: context.availableWidth, height: $0) }
  }

  static func appearance(for data: Sizing) -> ElementAppearance? { data.label.map { ElementAppearance(label: $0) } }
}

@MainActor
struct MeasuredTextAuditTests {
  private let twoLines = "A sentence that needs one line on an iPad, and two on a phone."
  private var manyLines: String { String(repeating: twoLines, count: 3) }

  private func section(
    fixed: CGFloat? = nil, label: String? = nil, _ height: @escaping @MainActor (SizingContext) -> CGFloat?
  )
    -> any BaseSection
  {
    let size = LayoutSize(width: .fractionalWidth(1), height: fixed.map { .absolute($0) } ?? .estimated(44))
    return SectionWithoutHeaderFooter<SizingCell>(items: [.init(label: label, height: height)])
      .layout(LayoutGroup.vertical(layoutSize: size, subitems: [LayoutItem(layoutSize: size)]))
  }

  private func faults(_ section: any BaseSection) -> [String] {
    Audit.narrow.run(on: Screen { section }).findings.map { "\($0.severity) \($0.code)" }
  }

  @Test("A text that is left no width is cut off", arguments: [-20, 0, 2] as [CGFloat])
  func noWidth(width: CGFloat) {
    let cell = section { max(60, $0.measure("Title", width: width).size.height) }
    #expect(faults(cell) == ["error text-cut-off"])
  }

  @Test("Texts that cannot stand side by side are stacked, unless one can be truncated")
  func stacked() {
    func cell(_ second: String, style: TextStyle = TextStyle()) -> any BaseSection {
      section(fixed: 50) { context in
        _ = context.measure(twoLines, width: 260)
        _ = context.measure(second, style: style)
        return 50
      }
    }
    let wide = Audit(devices: [.iPhoneZoomed], textSizes: [.xSmall])
    #expect(wide.run(on: Screen { cell(twoLines + "!") }).findings.map(\.code) == [.textCutOff])
    #expect(wide.run(on: Screen { cell("9:41") }).findings == [])
    #expect(wide.run(on: Screen { cell(twoLines + "!", style: TextStyle(lineLimit: 1)) }).findings == [])
  }

  @Test("A text that the size does not follow was a trial, in whichever order and however it was judged")
  func trials() {
    let byLines = section { context in
      let long = context.measure(manyLines)
      return max(60, (long.lines.count > 1 ? context.measure("Short") : long).size.height + 24)
    }
    let shortFirst = section { context in
      let short = context.measure("Short")
      let long = context.measure(twoLines, width: .infinity)
      return (long.size.width > context.availableWidth ? short : long).size.height + 24
    }
    let byLabel = section(fixed: 44, label: "Short") { context in
      _ = context.measure(context.measure(manyLines).lines.count > 1 ? "Short" : manyLines)
      return 44
    }
    for cell in [byLines, shortFirst, byLabel] { #expect(faults(cell) == []) }
  }

  @Test("A text that the size follows is no trial, though the label is another")
  func noTrial() {
    let cell = section(fixed: 44, label: "Title") {
      $0.measure(manyLines).size.height + $0.measure("Title").size.height
    }
    #expect(faults(cell) == ["error text-cut-off"])
  }

  @Test("The report says which elements may show text that it could not check")
  func unchecked() throws {
    func notes(_ section: any BaseSection) -> [String] { Audit.narrow.run(on: Screen { section }).notes }
    let unknown = section(fixed: 44) { _ in nil }
    let nested = SectionWithoutHeaderFooter<NestedCollectionCell>(items: [NestedCollection(id: 1) { unknown }])
    for cell in [unknown, nested, section(label: manyLines) { _ in 44 }] {
      #expect(notes(cell).count == 1 && notes(cell)[0].hasPrefix("sections[0], cell 0: no text was checked"))
    }
    #expect(notes(section(label: "Short") { _ in 44 }) == [])
    #expect(Audit.narrow.run(on: try ScreenSketch.screen(ScreenSketch.rows())).notes == [])
  }

  @Test("A fault in a nested collection is found at any depth, and named from the outside in")
  func nested() {
    func box(_ inner: any BaseSection, color: ElementColor? = nil) -> SectionWithoutHeaderFooter<NestedCollectionCell> {
      SectionWithoutHeaderFooter(items: [NestedCollection(id: 1, color: color) { inner }])
    }
    let cut = PartSketch.rows([PartSketch(CellText(manyLines).id("text"))], id: "inner", height: 50)
    #expect(
      Audit.narrow.run(on: Screen { box(box(cut)) }).findings.map(\.place) == [
        #"sections[0], cell 0, nested sections[0], cell, nested sections[0] "inner", cell, part text"#
      ])
    let white = PartSketch.rows([PartSketch(CellText("Hi").textColor(.white))], height: 50)
    #expect(faults(box(white, color: .black)) == [] && faults(box(white, color: .yellow)) == ["warning low-contrast"])
    let size = LayoutSize(width: .fractionalWidth(1), height: .absolute(44))
    let clipped = box(white, color: .black)
      .layout(LayoutGroup.vertical(layoutSize: size, subitems: [LayoutItem(layoutSize: size)]))
    #expect(faults(clipped) == ["warning content-squeezed"])
  }

  @Test("The text of an empty state is checked")
  func emptyState() {
    var screen = Screen { [] as [any BaseSection] }
    screen.emptyState = AnySupplementary(
      TextSupplementaryView.self, data: TextBox(String(repeating: manyLines, count: 9)))
    #expect(Audit.narrow.run(on: screen).errors.map(\.place) == ["layout, emptyState"])
  }
}
