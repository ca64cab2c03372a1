#if os(Linux)
  import Foundation
  import SectionalText
  import Testing

  private let python = "/usr/bin/python3"
  private let fonts = "/usr/share/fonts/opentype/inter"

  @Suite(.enabled(if: ReferenceData.isExpected(HarfBuzz.shaper, fonts))) struct HarfBuzzTests {
    static let files = ["Thin", "ExtraLight", "Light", "Regular", "Medium", "SemiBold", "Bold", "ExtraBold", "Black"]
    static let samples = [
      "The quick brown fox jumps over the lazy dog.", "AVATAR WAVE Type, Yo. LT P.A. r, f/ff", "To", "AV", "Ty", "7.",
      "“Quoted” (ALL CAPS) [T-X] {A} TXT-Datei C:\\> @HOME", "1920x1080, 3 x 4, 12:30, 2*3",
      "a -> b <- c => d <=> e -->",
      "<-1", ":-)", "€1,234.56 – 78% … ½ ™", "Größenänderung für Übergänge", "Zażółć gęślą jaźń, příliš žluťoučký kůň",
      "Pijamalı hasta yağız şoföre çabucak güvendi", "Tiếng Việt: Trường Đại học Tự nhiên, VẬT LÝ, Ưu đãi",
      "Ξεσκεπάζω την ψυχοφθόρα βδελυγμία. ΑΥΤΟΚΙΝΗΤΟ Ύδωρ", "Ἐν ἀρχῇ ἦν ὁ λόγος", "ГДЕ УГОЛ? Тётя, Уфа-Тула",
      "Съешь же ещё этих мягких французских булок", "Ґанок, їжак і єнот; Љубав, ђак и џеп",
      "co\u{AD}operate 10\u{A0}kg",
    ]

    @Test("Widths are within 1% of HarfBuzz", arguments: zip(TextFont.Weight.allCases, files))
    func widths(weight: TextFont.Weight, file: String) throws {
      var random = SeededGenerator(state: 1)
      let letters = Array(Self.samples.joined().filter { $0 != " " && $0 != "\u{AD}" })
      let pairs = (0..<500).map { _ in String((0..<2).compactMap { _ in letters.randomElement(using: &random) }) }
      try compare(Self.samples + pairs, with: file) { measure($0, size: 1_000, weight: weight) }
    }

    @Test(
      "A file made by the script measures as HarfBuzz does",
      .enabled(if: ReferenceData.isExpected("/usr/lib/python3/dist-packages/fontTools")))
    func script() throws {
      let script = URL(
        fileURLWithPath: "../../.tools/font-metrics.py",
        relativeTo: URL(fileURLWithPath: #filePath).resolvingSymlinksInPath())
      let metrics = try FontMetrics(json: run(python, script.path, "\(fonts)/Inter-BoldItalic.otf"))
      #expect(metrics.weights == [.bold])
      try compare(Self.samples, with: "BoldItalic") { measure($0, size: 1_000, metrics: metrics) }
    }

    private func compare(_ texts: [String], with file: String, measure: (String) -> TextMeasurement) throws {
      for (text, expected) in zip(texts, try HarfBuzz.widths(of: texts, font: "\(fonts)/Inter-\(file).otf")) {
        #expect(abs(measure(text).width - expected) <= expected / 100, "\(text)")
      }
    }
  }
#endif
