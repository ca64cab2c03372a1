//: # Groups
//: A group places items and other groups along one axis, and repeats until the items run out.

import Foundation
import SectionalComponents

//: One large tile beside a column of two.
let large = LayoutItem(layoutSize: LayoutSize(width: .fractionalWidth(2 / 3), height: .fractionalHeight(1)))
let small = LayoutItem(layoutSize: LayoutSize(width: .fractionalWidth(1), height: .fractionalHeight(0.5)))
let column = LayoutGroup.vertical(
  layoutSize: LayoutSize(width: .fractionalWidth(1 / 3), height: .fractionalHeight(1)), subitems: [small])
let mosaic = LayoutGroup.horizontal(
  layoutSize: LayoutSize(width: .fractionalWidth(1), height: .absolute(200)), subitems: [large, column])

let tiles = SectionWithoutHeaderFooter<TextCell>(items: (1...6).map { TextRow("\($0)") })
let model = CollectionModel(viewport: Viewport(width: 390, height: 844))
model.set(sections: [tiles.layout(mosaic)])
print(model.dump())

//: The same groups side by side are a carousel, which snaps when the finger lifts.
model.set(sections: [tiles.layout(mosaic).orthogonalScrollingBehavior(.groupPaging)])
model.setOrthogonalOffset(250, inSection: 0)
print(model.orthogonalOffset(inSection: 0))  // prints 390.0

//: Right-to-left is the mirror image.
model.viewport.layoutDirection = .rightToLeft
print(model.frames[[0, 3]]?.minX ?? 0)  // prints 130.0

//: [Next: self-sizing text](@next)
