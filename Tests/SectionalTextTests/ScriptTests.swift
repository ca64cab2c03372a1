import Foundation
import SectionalText
import Testing

@Suite struct ScriptTests {
  @Test("Arabic, Hebrew, Thai and Devanagari give no warning, unless the user's own metrics lack them")
  func warnings() throws {
    #expect(measure("مرحبا שלום สวัสดี नमस्ते").firstApproximatedScalar == nil)
    let own = measure("שלום", metrics: try .monospaced())
    #expect(own.firstApproximatedScalar == "ש" && isClose(own.width, measure("שלום").width))
  }

  @Test("Arabic letters join across marks, but not across a space or a non-joiner")
  func joining() {
    let alone = measure("ب").width
    #expect(measure("ببب").width < 2 * alone)
    #expect(measure("بَبِبْ").width == measure("ببب").width)
    #expect(isClose(measure("ب\u{200C}ب").width, 2 * alone))
    #expect(isClose(measure("ب ب").width, 2 * alone + measure("| |").width - 2 * measure("|").width))
  }

  @Test("A conjunct is narrower than its consonants, and a vowel sign beside them takes room")
  func conjuncts() {
    #expect(measure("प्र").width < measure("पर").width - 3)
    #expect(measure("कि").width > measure("क").width + 3 && measure("कु").width == measure("क").width)
    #expect(measure("น้ำ").width > measure("น้").width + 3)
  }

  @Test("Heavier is wider, and the system typeface changes nothing", arguments: ["مرحبا", "שלום", "สวัสดี", "नमस्ते"])
  func weights(text: String) {
    let widths = TextFont.Weight.allCases.map { measure(text, weight: $0).width }
    #expect(zip(widths, widths.dropFirst()).allSatisfy(<))
    #expect(measure(text, font: .body).width == measure(text).width)
  }
}
