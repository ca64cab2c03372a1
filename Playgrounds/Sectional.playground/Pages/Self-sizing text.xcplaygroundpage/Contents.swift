//: # Self-sizing text
//: An estimated height holds until the cell states its size. It does so from its data alone.

import Foundation
import Sectional

struct Paragraph: SectionCellData {
  let text: String
}

final class ParagraphCell: CollectionCell, SectionCell {
  func setup(with paragraph: Paragraph) -> Self { self }

  static func size(for paragraph: Paragraph, in context: SizingContext) -> CGSize? {
    context.measure(paragraph.text, style: TextStyle(font: TextFont(size: 17))).size
  }
}

let paragraph = Paragraph(
  text: "The tide went out further than anyone had seen, and left the boats leaning.")
let model = CollectionModel(viewport: Viewport(width: 390, height: 844))
model.set(sections: [SectionWithoutHeaderFooter<ParagraphCell>(items: [paragraph])])
print(model.visibleElements.flatMap(model.lines).count)  // prints 2

//: A narrow phone and a larger text size take more lines.
model.viewport.width = 320
model.textScale = 2
print(model.visibleElements.flatMap(model.lines).joined(separator: "\n"))
print(model.dump())

//: [Next: tags and the picker](@next)
