#if os(Linux)
  import Foundation
  import SectionalText
  import Testing

  private let fonts = "/usr/share/fonts/truetype/noto"

  private func catalogues(_ language: String) -> [String] {
    ["glib20", "gdk-pixbuf"].map { "/usr/share/locale/\(language)/LC_MESSAGES/\($0).mo" }
  }

  @Suite(
    .enabled(
      if: ReferenceData.isExpected(
        HarfBuzz.shaper, "\(fonts)/NotoSansThai-Bold.ttf", catalogues("th")[0], catalogues("th")[1])))
  struct NotoTests {
    static let languages: [(code: String, script: String, block: ClosedRange<UInt32>)] = [
      ("ar", "Arabic", 0x600...0x6FF), ("fa", "Arabic", 0x600...0x6FF), ("he", "Hebrew", 0x590...0x5FF),
      ("th", "Thai", 0xE00...0xE7F), ("hi", "Devanagari", 0x900...0x97F), ("mr", "Devanagari", 0x900...0x97F),
    ]

    @Test("Real messages are within 1.5% of HarfBuzz at the median, and nine in ten within 5%", arguments: languages)
    func messages(code: String, script: String, block: ClosedRange<UInt32>) throws {
      // These fonts have no Latin letters, so the messages are cut where they have any.
      let texts = try catalogues(code).flatMap(translations).flatMap { message in
        message.unicodeScalars.split { !block.contains($0.value) && $0 != " " && $0 != "\u{200C}" }
          .map { String($0).trimmingCharacters(in: .whitespaces) }.filter { $0.unicodeScalars.count >= 5 }
      }
      let sample = Array(Set(texts).sorted().prefix(800))
      try #require(sample.count >= 100)
      for (weight, file) in [(TextFont.Weight.regular, "Regular"), (.bold, "Bold")] {
        let expected = try HarfBuzz.widths(of: sample, font: "\(fonts)/NotoSans\(script)-\(file).ttf")
        let errors = zip(sample, expected).map { abs(measure($0, size: 1_000, weight: weight).width / $1 - 1) }.sorted()
        #expect(errors[errors.count / 2] <= 0.015)
        #expect(errors[errors.count * 9 / 10] <= 0.05)
      }
    }

    private func translations(in path: String) throws -> [String] {
      let list =
        "import gettext, sys; print(*gettext.GNUTranslations(open(sys.argv[1], 'rb'))._catalog.values(), sep='\\n')"
      return String(decoding: try run("/usr/bin/python3", "-c", list, path), as: UTF8.self)
        .components(separatedBy: "\n")
    }
  }
#endif
