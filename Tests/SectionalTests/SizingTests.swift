import Foundation
import Sectional
import Testing

private enum TallestRow: LayoutPreferenceKey {
  static let defaultValue: CGFloat = 0
  static func reduce(value: inout CGFloat, nextValue: () -> CGFloat) { value = max(value, nextValue()) }
}

/// As tall as the tallest row of its section, or of the collection if its text says "all".
private final class LevelCell: CollectionCell, SectionCell {
  private(set) var level: CGFloat = 0

  func setup(with data: Row) -> Self { self }
  func prepareLayout(in context: SizingContext) { level = context.preference(TallestRow.self) }

  static func preferences(for data: Row, in context: SizingContext) -> LayoutPreferences {
    LayoutPreferences(TallestRow.self, (data.height ?? 0) + context.preference(TallestRow.self))
  }

  static func size(for data: Row, in context: SizingContext) -> CGSize? {
    CGSize(width: 0, height: context.preference(TallestRow.self, in: data.text == "all" ? .collection : .section))
  }
}

private final class TextCell: CollectionCell, SectionCell {
  func setup(with data: Row) -> Self { self }
  static func size(for data: Row, in context: SizingContext) -> CGSize? { context.measure(data.text).size }
}

/// One line, as tall as the font's size.
private struct OneLineMeasurer: TextMeasuring {
  func measure(_ text: String, style: TextStyle, width: CGFloat) -> TextMeasurement {
    TextMeasurement(size: CGSize(width: 1, height: style.font.size), lines: [text], lineHeight: style.font.size)
  }
}

@MainActor
struct SizingTests {
  private typealias Levels = SectionWithoutHeaderFooter<LevelCell>

  @Test("Preferences are reduced over a section in any order, and are default while they are reported")
  func sectionPreferences() {
    let model = makeModel(
      Levels(items: [Row("A", height: 10), Row("B", height: 30)]), Levels(items: rows("C", height: 20)))
    #expect(model.frames.values.map(\.height) == [30, 30, 20])
    #expect(model.preference(TallestRow.self, inSection: 1) == 20)
    #expect(model.preference(TallestRow.self) == 30)
  }

  @Test("A change of one item resizes all that read its preference, and tells their cells")
  func preferencesFollowUpdates() {
    let model = makeModel(Levels(items: rows("AB", height: 10)), Levels(items: [Row("C", height: 5, text: "all")]))
    model.updateItem(Row("B", height: 40), at: [0, 1])
    #expect(model.frames.values.map(\.height) == [40, 40, 40])
    #expect((model.cell(at: [0, 0]) as? LevelCell)?.level == 40)
    model.removeItem(at: [0, 1])
    #expect(model.frames.values.map(\.height) == [10, 10])
  }

  @Test("Text is measured by the model's measurer at its text scale, and rounded up to a pixel")
  func textScale() throws {
    let model = makeModel(SectionWithoutHeaderFooter<TextCell>(items: [Row("A", text: "Hello")]))
    model.textMeasurer = OneLineMeasurer()
    model.textScale = 1.3
    #expect(model.frames[[0, 0]]?.height == 22.5)
    #expect(model.lines(of: try #require(model.visibleElements.first)) == ["Hello"])
  }

  @Test("A senseless text scale counts as 1, with a diagnostic", arguments: [0, -1, CGFloat.nan, .infinity])
  func senselessTextScale(scale: CGFloat) {
    let model = makeModel(SectionWithoutHeaderFooter<TextCell>(items: [Row("A", text: "Hello")]))
    let frames = model.frames
    model.textScale = scale
    #expect(model.frames == frames)
    #expect(model.diagnostics.map(\.path) == ["textScale"])
  }

  @Test("A script that the metrics lack gives one warning for its section")
  func approximatedText() {
    let model = makeModel(SectionWithoutHeaderFooter<TextCell>(items: [Row(1, text: "ሰላም"), Row(2, text: "ሰላም")]))
    #expect(model.diagnostics.map(\.code) == [.approximatedText])
  }

  @Test("A nested collection is sized without a view")
  func nested() {
    final class NoView: CollectionCell, SectionCell {
      required init() { Issue.record("Sizing made a view") }
      func setup(with data: Row) -> Self { self }
    }
    let inner = SectionWithoutHeaderFooter<NoView>(items: rows(0..<5)).layout(columns(2))
    #expect(SizingContext(availableWidth: 200).contentSize(of: [inner]) == CGSize(width: 200, height: 300))
  }

  @Test("An update measures only the items that changed")
  func minimalMeasuring() {
    final class Counting: CollectionCell, SectionCell {
      static var measured: [String] = []
      func setup(with data: Row) -> Self { self }
      static func size(for data: Row, in context: SizingContext) -> CGSize? {
        measured.append(data.id)
        return RowCell.size(for: data, in: context)
      }
    }
    typealias Counted = SectionWithoutHeaderFooter<Counting>
    let model = makeModel(Counted(items: rows("ABC")), Counted(items: rows("DE")))
    Counting.measured = []
    model.apply([Counted(items: rows("XCA") + rows("B", height: 5)), Counted(items: rows("DE"))])
    model.set(contentInset: LayoutInsets(bottom: 300))
    #expect(Counting.measured.sorted() == ["B", "X"])
  }

  @Test("Lazy sizing measures what comes on screen and nothing else")
  func lazySizing() {
    let model = makeModel(Rows(items: rows(0..<1_000, height: 100)), sizing: .lazy)
    let measured = model.elements(in: .infinite).filter { !$0.isEstimated }.map(\.item)
    #expect(measured.starts(with: 0..<5) && measured.count <= 10)
    #expect(model.frames[[0, 500]]?.height == 50)
  }

  @Test("Lazy rows that measure nothing do not hang the model")
  func zeroHeights() {
    let model = makeModel(Rows(count: 1_000_000_000) { Row($0, height: 0) }, sizing: .lazy)
    #expect(model.contentSize.height > 0)
  }
}
