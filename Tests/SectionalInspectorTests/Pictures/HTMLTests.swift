import Foundation
import SectionalInspector
import Testing

private typealias S = ScreenSketch

/// What the page holds. How it behaves in a browser is checked by `.ci/check-html`.
@MainActor
struct HTMLTests {
  @Test("Each device has every element with the engine's frame and its id")
  func frames() throws {
    let screen = try S.screen(S.rows(#"[{"id": "a"}, {"id": "b"}]"#))
    let page = try XMLOutline(ScreenPicture.html(of: screen, devices: [.iPhoneSE, .iPhoneLandscape]))
    #expect(page.values(of: "data-device") == ["iphone-se", "iphone-landscape"])
    #expect(page.values(of: "data-frame") == ["0 0 375 44", "0 44 375 44", "59 0 734 44", "59 44 734 44"])
    #expect(page.values(of: "data-id") == ["a", "b", "a", "b"])
    #expect(try ScreenPicture.html(of: screen) == ScreenPicture.html(of: screen))
  }

  @Test("A problem is listed once, and marked only on the devices that have it")
  func problems() throws {
    let page = try XMLOutline(ScreenPicture.html(of: try S.screen(S.rows("1", width: "380"))))
    #expect(page.values(of: "data-code") == ["outside-content"])
    #expect(page.values(of: "class").filter { $0.hasPrefix("element") } == ["element error", "element", "element"])
  }

  @Test(
    "The page lists what the audit finds, also on other devices and at other text sizes, and can go to each",
    arguments: [S.rows(#"[{"text": "Notifications and sounds"}]"#, height: "48"), S.rows("1", width: "340")])
  func wholeAudit(section: String) throws {
    let screen = try S.screen(section)
    let codes = Audit().run(on: screen).findings.map(\.code.rawValue)
    let page = try XMLOutline(ScreenPicture.html(of: screen))
    #expect(page.values(of: "data-code") == codes && !codes.isEmpty)
    #expect(page["button"].count == codes.count)
  }

  @Test("What only long text breaks is listed as such")
  func longText() throws {
    let body =
      #"{"text": "Ten ten ten", "width": 110, "height": 24, "font": {"maxSize": 17}, "allowing": ["text-does-not-grow"]}"#
    let screen = try S.screen(S.rows(#"[{"body": {"alignment": "leading", "column": [\#(body)]}}]"#))
    let page = try XMLOutline(ScreenPicture.html(of: screen, devices: [.iPhone]))
    #expect(page["span"].prefix(3).map(\.text) == ["no problems", "1 more with long text", "text-cut-off"])
  }

  @Test("A screen whose layout reads dark mode has views for both modes")
  func darkMode() throws {
    let screen = Screen {
      SketchSection(items: [.init(height: 50)]).layout { environment in
        let size = LayoutSize(width: .absolute(100), height: .absolute(environment.traits.isDarkMode ? 60 : 50))
        return LayoutGroup.vertical(layoutSize: size, subitems: [LayoutItem(layoutSize: size)])
      }
    }
    let page = try XMLOutline(ScreenPicture.html(of: screen, devices: [.iPhone]))
    #expect(Set(page.values(of: "data-dark")) == ["false", "true"])
    #expect(page["template"].last?.text.contains(#"data-frame="0 0 100 60""#) == true)
  }

  @Test("The page of a large screen does not claim more than it has tried")
  func largeScreen() throws {
    let page = try XMLOutline(ScreenPicture.html(of: try S.screen(S.rows("6001")), devices: [.iPhone]))
    #expect(page["span"].first?.text == "no problems in these views" && page["template"].count == 1)
  }

  @Test("Too many elements, and more than a browser can scroll, are refused")
  func limits() throws {
    for section in [S.rows("1000000000"), S.rows("20", height: "1000000")] {
      let screen = try S.screen(section, section)
      #expect(throws: PictureError.self) { try ScreenPicture.html(of: screen) }
    }
  }

  @Test("Markup, control characters and senseless numbers stay harmless in both formats")
  func badInput() throws {
    let text = "</script><img src=\"x\">]]>&\u{0}\u{1B}\u{FFFF}"
    var appearance = ElementAppearance(label: text, color: ElementColor(red: .nan, green: 9, blue: -1, alpha: 0.5))
    (appearance.cornerRadius, appearance.borderWidth, appearance.borderColor) = (.nan, .infinity, .red)
    appearance.padding = LayoutInsets(top: .nan, leading: -.infinity, bottom: .infinity, trailing: .nan)
    for viewport in [Viewport(width: 390, height: 844), Viewport(width: .nan, height: 0, scale: 0)] {
      let screen = Screen(text, summary: text, viewport: viewport) {
        SketchSection(
          id: text, items: [.init(texts: [text], appearance: appearance), .init(height: 30, appearance: appearance)])
      }
      let (svg, page) = try (
        XMLOutline(ScreenPicture.svg(of: screen.makeModel())), XMLOutline(ScreenPicture.html(of: screen, devices: []))
      )
      #expect(svg["script"].isEmpty && page["script"].count == 1 && (svg["img"] + page["img"]).isEmpty)
      #expect(page["h1"].map(\.text) == ["</script><img src=\"x\">]]>&\u{FFFD}\u{FFFD}\u{FFFD}"])
      let values = (svg.nodes + page.nodes).flatMap(\.attributes.values)
      #expect(values.filter { $0.contains("nan") || $0.contains("inf") } == [])
    }
  }
}
