//: # Tags and the picker
//: These sections keep state, and update each model that shows them.

import Foundation
import SectionalComponents

let picker = FlexiblePicker<PickerOption>(names: ["Basil", "Olives", "Roasted peppers", "Artichokes", "Capers"])
let tags = TagInput(tags: ["supper"], placeholder: "Add a tag")
let model = CollectionModel(viewport: Viewport(width: 320, height: 568))
model.set(sections: [picker, tags])

//: A tap toggles a chip.
model.select(at: [0, 1])
print(picker.selectedOptions.map(\.displayedName))  // prints ["Olives"]

//: The field fills what is left of its line, and moves down when its text no longer fits.
tags.type("quick")
tags.commit()
print(tags.tags)  // prints ["supper", "quick"]
print(model.dump())

//: [Next: updates](@next)
