import SectionalUIKit
import Testing

@testable import SectionalComponents
@testable import UIKit

@MainActor
struct NestedViewTests {
  private let picker = FlexiblePicker<PickerOption>(names: ["Basil", "Chives", "Dill"])

  @Test("The inner cells lie at the inner model's frames, inside the padding, and follow their section")
  func showing() throws {
    let stage = Stage([section(picker)])
    let cell = try #require(stage.collection.cellForItem(at: [0, 0]) as? NestedCollectionCell)
    let frames = (0..<3).map { cell.makeModel()?.frames[[0, $0]]?.offsetBy(dx: 16, dy: 16) }
    #expect(cell.descendants(ChipCell.self).map { $0.convert($0.bounds, to: cell) } == frames)
    picker.options.removeFirst()
    #expect(cell.descendants(UILabel.self).map(\.text) == ["Chives", "Dill"])
    stage.view.apply([section(TextList(rows: [TextRow("Other")], header: "Title"))])
    #expect(stage.collection.descendants(UILabel.self).compactMap(\.text).sorted() == ["Other", "Title"])
    stage.model.textMeasurer = FontTextMeasurer { _ in TextFont(size: 30).systemFont }
    #expect(stage.collection.descendants(UILabel.self).map(\.font?.pointSize) == [30, 30])
  }

  @Test("A tap on an inner item is its own, one beside it is the row's, and a finger that leaves taps nothing")
  func touching() throws {
    let stage = Stage([section(picker)])
    let cell = try #require(stage.collection.cellForItem(at: [0, 0]))
    let inner = try #require(cell.descendants(NestedCollectionView.self).first)
    let (chip, beside): (Set<UITouch>, Set<UITouch>) = (
      [UITouch(at: CGPoint(x: 20, y: 20), in: cell)], [UITouch(at: CGPoint(x: 300, y: 20), in: cell)]
    )
    inner.touchesBegan(chip, with: nil)
    inner.touchesEnded(chip, with: nil)
    #expect((picker.selectedOptions.map(\.id), cell.touchesBegun) == (["Basil"], 0))
    inner.touchesBegan(chip, with: nil)
    inner.touchesMoved(beside, with: nil)
    inner.touchesEnded(chip, with: nil)
    inner.touchesBegan(chip, with: nil)
    inner.touchesCancelled(chip, with: nil)
    #expect(inner.model?.highlightedIndexPath == nil)
    inner.touchesBegan(beside, with: nil)
    inner.touchesEnded(chip, with: nil)
    #expect((picker.selectedOptions.map(\.id), cell.touchesBegun) == (["Basil"], 1))
  }

  @Test("An inner cell's button and image reach the inner section and the app's loader")
  func parts() async throws {
    var tapped = [Int]()
    let card = Card(7) { CellButton(action: 1) { CellImage(url: URL(string: "photo")).size(width: 40, height: 40) } }
    let stage = Stage([section(Cards(items: [card]).onAction(1) { tapped.append($0.id) })])
    stage.model.imageLoader = { url, _ in UIImage(named: url.lastPathComponent) }
    await stage.nextTurn()
    #expect(stage.views(UIImageView.self).map(\.image?.name) == ["photo"])
    Finger(at: CGPoint(x: 160, y: 30), in: stage.collection).lift()
    #expect(tapped == [7] && stage.model.selectedIndexPaths == [])
  }

  private func section(_ inner: any BaseSection) -> any BaseSection {
    SectionWithoutHeaderFooter<NestedCollectionCell>(items: [
      NestedCollection(id: "row", padding: LayoutInsets(all: 16)) { inner }
    ])
  }
}
