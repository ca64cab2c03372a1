import Foundation
import Sectional
import Testing

@MainActor @Suite struct BackgroundSizingTests {
  /// Notes on which side of the main thread it is asked.
  final class Witness: TextMeasuring, @unchecked Sendable {
    private let lock = NSLock()
    private var counts = [Bool: Int]()

    var onMain: Int { lock.withLock { counts[true] ?? 0 } }
    var elsewhere: Int { lock.withLock { counts[false] ?? 0 } }

    func measure(_ text: String, style: TextStyle, width: CGFloat) -> TextMeasurement {
      lock.withLock { counts[Self.isOnMainActor, default: 0] += 1 }
      return MetricsTextMeasurer().measure(text, style: style, width: width)
    }

    private static var isOnMainActor: Bool { DispatchQueue.getSpecific(key: key) != nil }
    static let key = DispatchSpecificKey<Void>()

    init() { DispatchQueue.main.setSpecific(key: Self.key, value: ()) }
  }

  final class NoteCell: CollectionCell, ContentCell {
    static func content(for row: Row, in context: SizingContext) -> some CellContent {
      CellText(row.text).padding(context.isSelected ? 30 : context.traits.isDarkMode ? 20 : 10)
    }
  }

  /// Its size is not that of its parts.
  final class TallerNoteCell: CollectionCell, ContentCell {
    static func content(for row: Row, in context: SizingContext) -> some CellContent { CellText(row.text) }

    static func size(for row: Row, in context: SizingContext) -> CGSize? {
      NoteCell.size(for: row, in: context).map { CGSize(width: $0.width, height: $0.height + 5) }
    }
  }

  typealias Notes = SectionWithoutHeaderFooter<NoteCell>

  func notes(_ ids: Range<Int>, ending: String = "") -> [Row] {
    ids.map { Row($0, text: "\($0)" + String(repeating: " word", count: $0 % 20) + ending) }
  }

  @Test("Content cells are solved off the main actor, and only those that changed")
  func leavesTheMainActor() async {
    let witness = Witness()
    let model = makeModel(Notes(items: notes(0..<10)))
    model.textMeasurer = witness
    let before = witness.onMain
    await model.applyInBackground([Notes(items: notes(0..<10) + (10..<700).map { Row($0, text: "\($0)") })])
    #expect(before > 0 && witness.onMain == before && witness.elsewhere == 690)
  }

  @Test("The frames are those of a plain apply", arguments: [SizingMode.eager, .lazy])
  func sameFrames(mode: SizingMode) async {
    let mixed = notes(400..<420).map { $0.id.hasSuffix("3") ? AnyItem(RowCell.self, $0) : AnyItem(NoteCell.self, $0) }
    let sections: [any BaseSection] = [
      Notes(items: notes(0..<200, ending: "!")), Notes(items: notes(200..<300)).layout(LayoutSection(flow: .init())),
      SectionWithoutHeaderFooter<TallerNoteCell>(items: notes(300..<400)),
      MixedSectionWithoutHeaderFooter(items: mixed),
    ]
    let models = (0..<2).map { _ in makeModel(Notes(items: notes(0..<5)), sizing: mode) }
    for model in models { model.select(at: [0, 2]) }
    await models[0].applyInBackground(sections)
    models[1].apply(sections)
    for isDark in [false, true] {
      for model in models {
        model.traits.isDarkMode = isDark
        model.scroll(by: 700)
      }
      #expect(models[0].elements(in: .infinite) == models[1].elements(in: .infinite))
    }
  }

  @Test("Sizes that were prepared for settings that have changed meanwhile are not used")
  func settingsChangeMeanwhile() async {
    final class Resizing: CollectionCell, ContentCell {
      static var didDeclare: () -> Void = {}

      static func content(for row: Row, in context: SizingContext) -> some CellContent {
        let _ = didDeclare()
        CellText(row.text)
      }
    }
    let section = SectionWithoutHeaderFooter<Resizing>(items: notes(0..<30))
    let model = makeModel()
    Resizing.didDeclare = { if model.textSize == .large { model.textSize = .xxxLarge } }
    await model.applyInBackground([section])
    Resizing.didDeclare = {}
    let plain = makeModel(section)
    plain.textSize = .xxxLarge
    #expect(model.textSize == .xxxLarge && model.contentSize == plain.contentSize)
  }

  @Test("A measurer is asked once for a text, and again after a reload")
  func textIsRemembered() {
    let witness = Witness()
    let model = makeModel()
    model.textMeasurer = witness
    let section = Notes(items: (0..<50).map { Row($0, text: "same") })
    model.set(sections: [section])
    #expect(witness.onMain == 1)
    model.set(sections: [section])
    #expect(witness.onMain == 2)
  }

  @Test("An item that is measured again does not get the size that was prepared for it")
  func measuringAgain() async {
    final class Note: SectionCellData { var height: CGFloat = 50 }
    final class BoxCell: CollectionCell, ContentCell {
      static func content(for note: Note, in context: SizingContext) -> some CellContent {
        CellBox().height(note.height)
      }
    }
    let model = makeModel(sizing: .lazy)
    let notes = (0..<40).map { _ in Note() }
    await model.applyInBackground([SectionWithoutHeaderFooter<BoxCell>(items: notes)])
    notes[30].height = 99
    model.measureItem(at: [0, 30])
    #expect(model.frames[[0, 30]]?.height == 99)
  }
}
