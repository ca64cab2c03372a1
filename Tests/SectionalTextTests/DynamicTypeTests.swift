import Foundation
import SectionalText
import Testing

@Suite struct DynamicTypeTests {
  private let largest = TextEnvironment(size: .accessibility5)

  @Test("Each text style grows at its own rate, and keeps a weight that it was given")
  func styles() {
    #expect([TextFont.body, .largeTitle, .caption2].map { largest.resolve($0).size } == [53, 60, 40])
    #expect(largest.resolve(.body.weight(.bold)).weight == .bold && largest.resolve(.headline).weight == .semibold)
  }

  @Test("The sizes are in order, and the five largest are accessibility sizes")
  func order() {
    #expect(TextSize.allCases.reversed().sorted() == TextSize.allCases)
    #expect(TextSize.allCases.filter(\.isAccessibilitySize) == TextSize.allCases.suffix(5))
  }

  @Test("A value scales by the ratio of leadings, to the nearest pixel")
  func values() {
    #expect(largest.scaled(44, relativeTo: .body, pixelScale: 3) == 124)
    #expect(largest.scaled(10, relativeTo: .largeTitle, pixelScale: 2) == 17)
    #expect(TextEnvironment(scale: 2).scaled(44, relativeTo: .body, pixelScale: 3) == 88)
  }

  @Test("A text style with a size of its own scales as UIFontMetrics scales a font")
  func ownSize() {
    var font = TextFont.body
    font.size = 20.5
    #expect(largest.resolve(font).size == 58 && TextEnvironment().resolve(font).size == 20.5)
  }

  @Test("The text scale multiplies what the text size gives")
  func scaleOnTop() {
    let environment = TextEnvironment(size: .accessibility5, scale: 2)
    #expect(environment.resolve(.body).size == 106)
    #expect(isClose(environment.resolve(TextFont(size: 11)).size, 62))
  }

  @Test("A host's scale, which stands for the text size, scales nothing twice")
  func hostScale() {
    var environment = TextEnvironment()
    environment.follow(size: .accessibility5, scale: 3)
    #expect(environment.resolve(.body).size == 53 && environment.resolve(TextFont(size: 10)).size == 30)
    #expect(environment.scaled(44, relativeTo: .body, pixelScale: 3) == 124)
  }

  @Test("A font stops at its largest size, with the leading of that size")
  func maximumSize() {
    let capped = largest.measure("a\nb", style: TextStyle(font: .body.maximumSize(17)), width: 100)
    #expect(capped == measure("a\nb", font: .body))
    #expect(TextEnvironment(scale: 3).resolve(TextFont(size: 10).maximumSize(12)).size == 12)
    #expect(measure("a", font: TextFont(size: 20).maximumSize(10)) == measure("a", size: 10))
    #expect(measure("a", font: .body.maximumSize(16.5)).lineHeight == 21.5)
  }

  @Test("A largest size or a scale that is not a positive number changes nothing", arguments: [0, -1, CGFloat.nan])
  func senselessFactors(value: CGFloat) {
    #expect(TextFont.body.maximumSize(value) == .body)
    #expect(TextEnvironment(size: .xLarge, scale: value).resolve(.body).size == 19)
  }

  @Test("A text style of a senseless size has a finite size", arguments: [0, -1, CGFloat.nan, .infinity, 1e308])
  func senselessSizes(size: CGFloat) {
    var font = TextFont.body
    font.size = size
    let result = largest.measure("a b", style: TextStyle(font: font), width: 100)
    #expect(size > 0 ? result.height.isFinite && result.width == 100 : result.size == .zero)
  }
}
