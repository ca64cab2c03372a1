import SectionalUIKit
import Testing

/// At 16 points, the stand-in's characters are 8 wide and its lines 20 high.
struct TextTests {
  private let measurer = FontTextMeasurer()
  private let font = TextFont(size: 16)

  @Test("Lines come from the text system, without padding or trailing spaces")
  func lines() {
    let result = measurer.measure("one two six", style: TextStyle(font: font), width: 32)
    #expect(
      result == TextMeasurement(size: CGSize(width: 32, height: 60), lines: ["one", "two", "six"], lineHeight: 20))
  }

  @Test(
    "A line limit puts an ellipsis where the style says",
    arguments: zip(TextTruncation.allCases, ["…efgh", "ab…gh", "abcd…"]))
  func truncation(truncation: TextTruncation, line: String) {
    let result = measurer.measure(
      "abcdefgh", style: TextStyle(font: font, lineLimit: 1, truncation: truncation), width: 40)
    #expect(result.lines == [line])
    #expect(result.isTruncated)
  }

  @Test("Senseless numbers give finite sizes", arguments: [CGFloat.nan, .infinity, -1, 0])
  func senseless(number: CGFloat) {
    let sizes = [
      measurer.measure("ab", style: TextStyle(font: font), width: number),
      measurer.measure("ab", style: TextStyle(font: TextFont(size: number)), width: 99),
    ].map(\.size)
    #expect(sizes.allSatisfy { $0.width.isFinite && $0.height.isFinite && $0.width >= 0 })
  }

  @Test("The metrics file gives headless tests the font's widths, kerning and line height")
  func metrics() throws {
    let file = try measurer.metrics(adding: "é", weights: [.regular]).jsonData()
    let result = try MetricsTextMeasurer(metrics: FontMetrics(json: file)).measure(
      "AVé", style: TextStyle(font: font), width: 99)
    #expect(abs(result.size.width - 22) < 1e-6 && abs(result.size.height - 20) < 1e-6)
    #expect(result.firstApproximatedScalar == nil)
  }

  @Test("Baselines are the font's, and leading and line spacing go between the lines")
  func spacing() {
    let style = TextStyle(font: .callout, lineSpacing: 3)
    for result in [
      measurer.measure("abcdef", style: style, width: 32),
      measurer.measure(runs: [TextRun("abc"), TextRun("def")], style: style, width: 32),
    ] {
      #expect([result.size.height, result.lineHeight, result.firstBaseline, result.lastBaseline] == [45, 25, 14, 39])
    }
  }

  @Test("Tabular digits reach the font", arguments: [TextFont(size: 16), .callout])
  func digits(font: TextFont) {
    let widths = [font, font.tabularDigits()].map { measurer.measure("11", style: TextStyle(font: $0), width: 99) }
    #expect(widths.map(\.size.width) == [8, 16])
  }

  @Test("Runs wrap and truncate as one text, and say where they lie")
  func runs() {
    let icon = TextRun(iconSize: CGSize(width: 10, height: 10))
    let runs = [TextRun("ab", font: TextFont(size: 32)), icon, TextRun(""), TextRun("cdefghijklmno")]
    let result = measurer.measure(runs: runs, style: TextStyle(font: font, lineLimit: 2), width: 50)
    #expect(result.pieces.map(\.text) == ["ab", nil, "c", "defgh…"] && result.pieces.map(\.run) == [0, 1, 3, 3])
    #expect(result.pieces.map(\.frame.minX) == [0, 32, 42, 0] && result.pieces.map(\.baseline) == [28, 28, 28, 54])
    #expect(result.size == CGSize(width: 50, height: 60) && result.isTruncated)
    #expect(measurer.measure(runs: [], style: TextStyle(), width: 50).size == .zero)
  }
}
