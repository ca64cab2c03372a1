//: # Testing
//: The audit lays a screen out on many devices, in both directions and at several text sizes.

import Foundation
import SectionalComponents
import SectionalInspector

let rows = [TextRow("Your parcel is waiting at the post office until Friday")]

@MainActor
func screen(rowHeight: LayoutDimension) -> Screen {
  let size = LayoutSize(width: .fractionalWidth(1), height: rowHeight)
  return Screen("parcels") {
    SectionWithoutHeaderFooter<TextCell>(items: rows)
      .layout(LayoutGroup.vertical(layoutSize: size, subitems: [LayoutItem(layoutSize: size)]))
  }
}

//: A fixed height looks right on a tablet, and cuts the text off on a phone.
let report = Audit().run(on: screen(rowHeight: .absolute(48)))
print(report)
print(report.hasErrors)  // prints true

//: An estimated one lets the cell grow.
print(Audit().run(on: screen(rowHeight: .estimated(48))).hasErrors)  // prints false

//: In a test target, import `SectionalTesting` and write `model.expect(.passesAudit())`.
//: `docs/testing.md` lists the other expectations.
