import SectionalContent
import Testing

struct ColorTests {
  @Test func aPairHasOneValueForEachMode() {
    let pair = ElementColor(light: .red, dark: .label)
    #expect(pair.resolved(inDarkMode: false) == .red)
    #expect(pair.resolved(inDarkMode: true) == .white)
    #expect(pair.green == ElementColor.red.green)
    #expect(pair.semantic == nil)
  }

  @Test func aPlainColourIsTheSameInBothModes() {
    #expect(ElementColor.teal.resolved(inDarkMode: true) == .teal)
  }

  @Test(arguments: ElementColor.Semantic.allCases)
  func aSemanticColourKeepsItsNameAndFollowsDarkMode(semantic: ElementColor.Semantic) {
    let color = ElementColor(semantic)
    #expect(color.semantic == semantic)
    #expect(color.resolved(inDarkMode: true) != color.resolved(inDarkMode: false))
  }
}
