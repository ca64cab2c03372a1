import SectionalUIKit
import Testing

@testable import UIKit

@MainActor
struct EnvironmentTests {
  private func chat() -> Stage {
    let stage = Stage()
    stage.window.safeArea.bottom = 20
    stage.model.scrollAnchor = .end
    stage.view.apply([Rows(items: rows(0..<50))])
    return stage
  }

  @Test("A chat rises with the keyboard, and sinks with it")
  func keyboard() {
    let stage = chat()
    stage.window.showKeyboard(height: 200)
    #expect(stage.model.keyboardHeight == 200)
    #expect(stage.collection.adjustedContentInset.bottom == 200)
    #expect(stage.top([0, 49]) == 220)
    stage.window.showKeyboard(height: 0)
    #expect(stage.collection.contentInset.bottom == 0)
    #expect(stage.top([0, 49]) == 400)
  }

  @Test("A driver follows the part of the keyboard that covers its collection view, and no floating one")
  func driver() {
    let window = UIWindow(frame: CGRect(x: 0, y: 0, width: 320, height: 480))
    let own = UICollectionView(frame: CGRect(x: 0, y: 50, width: 320, height: 380), collectionViewLayout: .init())
    let driver = CollectionViewDriver(collectionView: own)
    window.addSubview(own)
    driver.set(sections: [Rows(items: rows(0..<50))])
    own.scroll(by: 100)
    window.showKeyboard(height: 200)
    #expect([own.contentInset.bottom, own.contentOffset.y] == [150, 100])
    window.moveKeyboard(to: CGRect(x: 50, y: 100, width: 200, height: 150))
    #expect(own.contentInset.bottom == 0)
  }

  @Test("An app that makes room itself gets it once, whoever hears first", arguments: 0..<4, [true, false])
  func ownRoom(way: Int, isAppFirst: Bool) async {
    let stage = chat()
    for height in [200, 0] as [CGFloat] {
      if !isAppFirst { stage.window.showKeyboard(height: height) }
      switch way {
      case 0: stage.view.set(contentInset: LayoutInsets(bottom: max(0, height - 20)))
      case 1: stage.collection.contentInset.bottom = height == 0 ? 0 : 181
      case 2: stage.view.addedSafeArea = UIEdgeInsets(top: 0, left: 0, bottom: max(20, height), right: 0)
      default: stage.view.frame.size.height = 480 - height
      }
      if isAppFirst { stage.window.showKeyboard(height: height) }
      await stage.nextTurn()
      #expect(stage.model.keyboardHeight == 0)
      #expect(stage.top([0, 49]) == (height == 0 ? 400 : [220, 219, 220, 200][way]))
    }
  }

  @Test("Bars that collapse measure nothing again")
  func collapsingBars() async {
    final class Counting: CollectionCell, SectionCell {
      static var asked = 0
      func setup(with data: Row) -> Self { self }
      static func size(for data: Row, in context: SizingContext) -> CGSize? {
        asked += 1
        return CGSize(width: 100, height: 50)
      }
    }
    let stage = Stage([SectionWithoutHeaderFooter<Counting>(items: rows(0..<60)).layout(LayoutSection(flow: .init()))])
    Counting.asked = 0
    for top in [90, 70, 50] as [CGFloat] {
      stage.window.safeArea.top = top
      await stage.nextTurn()
      #expect(stage.model.viewport.safeArea.top == top)
    }
    #expect(Counting.asked == 0)
  }

  @Test("Size classes and dark mode follow the view, and the app's own traits stay")
  func traits() async {
    struct Theme: ScreenTrait {
      static let defaultValue = Theme(name: "")
      let name: String
    }
    let stage = Stage([
      Rows(items: rows(0..<9)).layout {
        LayoutGroup.rows(.absolute($0.traits.horizontalSizeClass == .regular ? 90 : 60))
      }
    ])
    stage.model.traits[Theme.self] = Theme(name: "sepia")
    let traits = UITraitCollection(displayScale: 3, style: .dark)
    traits.horizontalSizeClass = .regular
    stage.window.traits = traits
    await stage.nextTurn()
    #expect(stage.model.traits.isDarkMode)
    #expect(stage.model.traits[Theme.self].name == "sepia")
    #expect(stage.top([0, 1]) == 90)
    #expect(stage.view.diagnostics == [])
  }

  @Test("What the view decides is not set on the model, and that is reported")
  func overruled() {
    let stage = Stage([Rows(items: rows(0..<9))])
    stage.model.viewport.contentInset.top = 5
    #expect(stage.view.diagnostics == [])
    stage.model.viewport.width = 100
    stage.model.textScale = 2
    stage.model.traits.isDarkMode = true
    stage.model.sizingMode = .eager
    #expect(stage.view.diagnostics.map(\.path) == ["viewport", "textScale", "traits", "sizingMode"])
    #expect([stage.model.viewport.width, stage.model.textScale] == [320, 1])
    #expect(stage.model.sizingMode == .lazy)
    #expect(stage.cell([0, 0])?.frame.size == CGSize(width: 320, height: 60))
  }
}
