//: # Updates
//: `apply` finds what changed, and returns batches that a collection view accepts.

import Foundation
import SectionalComponents

@MainActor
func list(_ numbers: some Sequence<Int>) -> [any BaseSection] { [TextList(rows: numbers.map { TextRow("Row \($0)") })] }

let model = CollectionModel(viewport: Viewport(width: 390, height: 844))
model.set(sections: list(1...100))

//: Sending the first row to the end is one move, and the selection goes with it.
model.select(at: [0, 0])
let plan = model.apply(list(Array(2...100) + [1]))
print(plan)
print(model.selectedIndexPaths)  // prints [[0, 99]]

//: Rows that arrive above the screen leave the reader's place as it is.
model.scrollToItem(at: [0, 40])
model.apply(list(Array(101...110) + Array(2...100) + [1]))
print(model.visibleIndexPaths.prefix(1))  // prints [[0, 50]]

//: [Next: testing](@next)
