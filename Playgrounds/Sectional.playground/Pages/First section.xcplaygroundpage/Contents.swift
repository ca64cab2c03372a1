//: # A first section
//: Open the package in Xcode, choose the scheme `Sectional-Package` and My Mac, and run this page.

import Foundation
import Sectional

//: A cell type says what data it shows, and how a group of such cells is laid out.
struct Swatch: SectionCellData {
  let name: String
}

final class SwatchCell: CollectionCell, SectionCell {
  private(set) var name: String = ""

  func setup(with swatch: Swatch) -> Self {
    name = swatch.name
    return self
  }

  static func groupSize() -> LayoutGroup {
    let size = LayoutSize(width: .fractionalWidth(1), height: .fractionalWidth(0.5))
    var group = LayoutGroup.horizontal(layoutSize: size, subitem: LayoutItem(layoutSize: size), count: 2)
    group.interItemSpacing = .fixed(16)
    return group
  }
}

//: A model turns sections into frames. No window is needed.
let swatches = ["blue", "red", "yellow"].map(Swatch.init)
let model = CollectionModel(viewport: Viewport(width: 390, height: 844))
model.set {
  SectionWithoutHeaderFooter<SwatchCell>(items: swatches).onSelect { print("picked \($0.name)") }
}
print(model.dump())
print(model.frames[[0, 1]]?.width ?? 0)  // prints 187.0

//: The cells are real, and so is the selection. Try a tap in the gap, at an x of 195.
print((model.cell(at: [0, 2]) as? SwatchCell)?.name ?? "")  // prints yellow
model.tap(at: CGPoint(x: 300, y: 50))  // prints picked red

//: [Next: groups](@next)
