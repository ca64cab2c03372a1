import Foundation
import SectionalComponents
import Testing

@MainActor
struct ListRowTests {
  private func show(_ rows: ListRow...) -> CollectionModel {
    let model = CollectionModel(viewport: Viewport(width: 375, height: 667, scale: 2))
    model.set(sections: [ListSection(rows: rows)])
    return model
  }

  @Test("Rows have the lengths that were recorded on iOS 26")
  func lengths() {
    let model = show(
      ListRow("Plain", accessory: .disclosure), ListRow("Switch", accessory: .toggle(isOn: true)),
      ListRow("Title", subtitle: "Subtitle", accessory: .checkmark))
    #expect(model.frames.values.map(\.height) == [52, 52, 68.5])
    #expect(model.frame(ofPart: "title", at: [0, 0])?.minX == 32)
    #expect([0, 2].map { model.frame(ofPart: "accessory", at: [0, $0]).map { 359 - $0.minX } } == [30, 40])
    #expect(model.diagnostics.isEmpty)
  }

  @Test("A value goes below the title where both do not fit")
  func value() throws {
    let model = show(ListRow("Language", value: "Portuguese"))
    #expect(model.frame(ofPart: "value", at: [0, 0])?.maxX == 343)
    model.textSize = .accessibility5
    let title = try #require(model.frame(ofPart: "title", at: [0, 0]))
    #expect(model.frame(ofPart: "value", at: [0, 0])?.minY == title.maxY)
  }
}
