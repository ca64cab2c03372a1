import Foundation
import Sectional
import Testing

private struct Label: SectionCellData {
  var font: TextFont
}

private final class LabelCell: CollectionCell, SectionCell {
  func setup(with label: Label) -> Self { self }

  static func size(for label: Label, in context: SizingContext) -> CGSize? {
    context.measure("a\nb", style: TextStyle(font: label.font)).size
  }
}

/// As tall as what its function makes of the context.
private struct Probe: SectionCellData {
  let height: @MainActor (SizingContext) -> CGFloat
}

private final class ProbeCell: CollectionCell, SectionCell {
  func setup(with probe: Probe) -> Self { self }

  static func size(for probe: Probe, in context: SizingContext) -> CGSize? {
    CGSize(width: 1, height: probe.height(context))
  }
}

@MainActor
struct TextSettingsTests {
  private func labels(_ font: TextFont) -> any BaseSection {
    SectionWithoutHeaderFooter<LabelCell>(items: [Label(font: font)])
  }

  private func heightAtLargestSize(_ height: @escaping @MainActor (SizingContext) -> CGFloat) -> CGFloat {
    let model = makeModel(SectionWithoutHeaderFooter<ProbeCell>(items: [Probe(height: height)]))
    model.textSize = .accessibility5
    return model.contentSize.height
  }

  @Test("A change of the text size measures text styles again, and the text scale goes on top")
  func textSize() {
    let model = makeModel(labels(.body))
    #expect(model.contentSize.height == 42.5)
    model.textSize = .accessibility5
    #expect(model.contentSize.height == 125.5 && model.textScale == 1)
    model.textScale = 2
    #expect(model.contentSize.height == 250.5)
  }

  @Test("Plain fonts are in Inter until the model's typeface is set")
  func typeface() {
    let model = makeModel(labels(TextFont(size: 100)))
    #expect(model.contentSize.height == 242.5)
    model.typeface = .system
    #expect(model.contentSize.height == 239)
  }

  @Test("A cell sees the text size, the factor of plain fonts, and lengths scaled to the model's pixels")
  func context() {
    #expect(heightAtLargestSize { $0.textSize.isAccessibilitySize ? 9 : 1 } == 9)
    #expect(heightAtLargestSize { ($0.textScale * 22).rounded() } == 62)
    #expect(heightAtLargestSize { $0.scaled(10, relativeTo: .body) } == 28)
    #expect(heightAtLargestSize { $0.scaled(10, relativeTo: .largeTitle) } == 17)
  }

  @Test("A nested collection has the text settings of the outer one, and scales nothing twice")
  func nested() {
    #expect(heightAtLargestSize { $0.contentSize(of: [labels(.body)]).height } == 125.5)
    let adopted = heightAtLargestSize { context in
      let inner = makeModel(labels(.body))
      inner.adoptTextSettings(of: context)
      return inner.contentSize.height
    }
    #expect(adopted == 125.5)
  }

  @Test("Runs are measured at the text size, rounded up to pixels, and shown in dumps")
  func runs() throws {
    let probe = Probe { $0.measure(runs: [TextRun("Ann", font: .largeTitle), TextRun(" ran")]).size.height }
    let model = makeModel(SectionWithoutHeaderFooter<ProbeCell>(items: [probe]))
    model.textSize = .accessibility5
    #expect(model.contentSize.height == 72)
    #expect(model.lines(of: try #require(model.visibleElements.first)) == ["Ann ran"])
  }
}
