import Foundation
import SectionalText
import Testing

@Suite struct RunTests {
  static var measurers: [any TextMeasuring] {
    get throws { try [PlainMeasurer().base, PlainMeasurer()] }
  }

  private let style = TextStyle(font: TextFont(size: 10))
  private let icon = TextRun(iconSize: CGSize(width: 15, height: 7))

  @Test("Runs wrap as one text, and each says where it lies")
  func wrapping() throws {
    let runs = [TextRun("Ann", font: TextFont(size: 20)), TextRun(" see "), TextRun("my page"), TextRun("!")]
    for measurer in try Self.measurers {
      let result = measurer.measure(runs: runs, style: style, width: 140)
      #expect(result.lines == ["Ann see my", "page!"] && result.lineWidths == [130, 50])
      #expect(result.pieces.map(\.run) == [0, 1, 2, 2, 3] && result.pieces.map(\.line) == [0, 0, 0, 1, 1])
      #expect(result.pieces.map(\.text) == ["Ann", " see ", "my", "page", "!"])
      #expect(result.pieces[2].frame == CGRect(x: 110, y: 0, width: 20, height: 40))
      #expect(result.pieces[3].frame == CGRect(x: 0, y: 40, width: 40, height: 20))
      #expect(result.size == CGSize(width: 130, height: 60) && result.firstBaseline == 32 && result.lastBaseline == 56)
    }
  }

  @Test(
    "The ellipsis belongs to the run beside it",
    arguments: zip(TextTruncation.allCases, [["…fgh"], ["ab…", "h"], ["abc…"]]))
  func truncation(truncation: TextTruncation, pieces: [String]) throws {
    let style = TextStyle(font: style.font, lineLimit: 1, truncation: truncation)
    for measurer in try Self.measurers {
      let result = measurer.measure(runs: [TextRun("abcd"), TextRun("efgh")], style: style, width: 40)
      #expect(result.pieces.map(\.text) == pieces && result.isTruncated && result.lineWidths == [40])
    }
  }

  @Test("An icon is centred on the capitals, wraps as a word, and makes only its own line taller")
  func icons() throws {
    for measurer in try Self.measurers {
      let small = measurer.measure(runs: [TextRun("ab"), icon], style: style, width: 100)
      #expect(small.pieces[1].frame == CGRect(x: 20, y: 9, width: 15, height: 7) && small.pieces[1].text == nil)
      #expect(small.height == 20)
      let tall = TextRun(iconSize: CGSize(width: 15, height: 47))
      let wrapped = measurer.measure(runs: [TextRun("ab"), tall], style: style, width: 30)
      #expect(wrapped.pieces[1].frame == CGRect(x: 0, y: 20, width: 15, height: 47) && wrapped.height == 67)
    }
  }

  @Test("An ellipsis after an icon is a piece of text")
  func ellipsisAfterIcon() throws {
    let result = try PlainMeasurer().base.measure(
      runs: [icon, TextRun("abc")], style: TextStyle(font: style.font, lineLimit: 1), width: 26)
    #expect(result.pieces.map(\.text) == [nil, "…"] && result.lineWidths == [25])
  }

  @Test("Line spacing moves the pieces")
  func spacing() throws {
    for measurer in try Self.measurers {
      for runs in [[TextRun("a\nb")], [TextRun("a\n"), TextRun("b")]] {
        let result = measurer.measure(runs: runs, style: TextStyle(font: style.font, lineSpacing: 5), width: 100)
        #expect(result.pieces.map(\.frame.minY) == [0, 25] && result.pieces.map(\.baseline) == [16, 41])
        #expect(result.height == 45 && result.lastBaseline == 41)
      }
    }
  }

  @Test("Right-to-left runs lie from right to left")
  func direction() {
    func order(_ texts: String...) -> [Int] {
      MetricsTextMeasurer().measure(runs: texts.map { TextRun($0) }, style: style, width: .infinity)
        .pieces.sorted { $0.frame.minX < $1.frame.minX }.map(\.run)
    }
    #expect(order("שלום", " ", "עולם") == [2, 1, 0])
    #expect(order("שלום ", "new", " ", "page", "!") == [4, 1, 2, 3, 0])
    #expect(order("Say ", "שלום", " ", "עולם", "!") == [0, 3, 2, 1, 4])
  }

  @Test("Each run's font follows the text size, in the paragraph's typeface unless it has its own")
  func fonts() {
    let runs = [TextRun("a", font: .largeTitle), TextRun("b"), TextRun("c", font: TextFont(size: 22)), icon]
    let result = TextEnvironment(size: .accessibility5).measure(runs: runs, style: TextStyle(font: .body), width: 900)
    #expect(result.pieces.map { $0.font.size.rounded() } == [60, 53, 62, 53])
    #expect(result.pieces.allSatisfy { $0.font.typeface == .system } && result.pieces[3].frame.width == 15)
  }

  @Test("No runs and empty runs have no lines, and a grapheme across runs stays whole")
  func oddRuns() throws {
    for measurer in try Self.measurers {
      for runs in [[], [TextRun("")], [TextRun(""), TextRun("")]] {
        #expect(measurer.measure(runs: runs, style: style, width: 50).size == .zero)
      }
      let split = measurer.measure(runs: [TextRun(""), TextRun("e"), TextRun("\u{301}x")], style: style, width: 50)
      #expect(split.pieces.map(\.text) == ["é", "x"] && split.pieces.map(\.run) == [1, 2])
    }
  }

  @Test("Senseless sizes give finite frames", arguments: [0, -1, CGFloat.nan, .infinity])
  func senselessSizes(value: CGFloat) throws {
    let runs = [
      TextRun("a b", font: TextFont(size: value)), TextRun(iconSize: CGSize(width: value, height: value)), TextRun("c"),
    ]
    for measurer in try Self.measurers + [MetricsTextMeasurer()] {
      let result = measurer.measure(runs: runs, style: style, width: value)
      let lengths = result.pieces.flatMap { [$0.frame.maxX, $0.frame.maxY] } + [result.width, result.height]
      #expect(Set(result.pieces.map(\.run)) == [0, 1, 2] && lengths.allSatisfy { $0.isFinite && $0 >= 0 })
    }
  }

  @Test("Runs of one font measure as their joined text does, wherever it is cut")
  func likePlainText() {
    var random = SeededGenerator(state: 11)
    for (index, sample) in PropertyTests.samples.enumerated() {
      let font = (index % 3 == 0 ? TextFont() : .subheadline).weight(sample.weight)
      let style = TextStyle(font: font, lineLimit: sample.lineLimit, truncation: sample.truncation, lineSpacing: 2)
      var parts = [""]
      for scalar in sample.text.unicodeScalars {
        if Int.random(in: 0..<4, using: &random) == 0 { parts.append("") }
        parts[parts.count - 1].unicodeScalars.append(scalar)
      }
      let plain = MetricsTextMeasurer().measure(sample.text, style: style, width: sample.width)
      let runs = MetricsTextMeasurer().measure(runs: parts.map { TextRun($0) }, style: style, width: sample.width)
      #expect(runs.lines == plain.lines && runs.isTruncated == plain.isTruncated, "\(sample)")
      #expect(isClose(runs.width, plain.width) && isClose(runs.height, plain.height), "\(sample)")
      #expect(isClose(runs.lastBaseline, plain.lastBaseline), "\(sample)")
    }
  }

  @Test("In mixed fonts the pieces spell the lines and fill them, and the measured width gives the same lines")
  func mixedFonts() {
    var random = SeededGenerator(state: 12)
    let fonts = [nil, TextFont.headline, .caption2, TextFont(size: 25, typeface: .inter)]
    for sample in PropertyTests.samples {
      let runs = (0..<8).map { _ in
        Int.random(in: 0..<8, using: &random) == 0
          ? icon
          : TextRun(
            PropertyTests.pieces.randomElement(using: &random) ?? "", font: fonts.randomElement(using: &random) ?? nil)
      }
      let style = TextStyle(font: .body, lineLimit: sample.lineLimit, truncation: sample.truncation)
      let result = MetricsTextMeasurer().measure(runs: runs, style: style, width: sample.width)
      let spelt = result.lines.indices.map { line in
        result.pieces.filter { $0.line == line }.map { $0.text ?? icon.text }.joined()
      }
      #expect(spelt == result.lines)
      #expect(abs(min(result.lineWidths.max() ?? 0, sample.width) - result.width) < 1e-6, "\(runs)")
      #expect(MetricsTextMeasurer().measure(runs: runs, style: style, width: result.width).lines == result.lines)
    }
  }
}
