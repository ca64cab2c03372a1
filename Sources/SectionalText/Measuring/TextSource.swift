import Foundation

/// What is measured: a text in one font, or runs.
package enum TextSource: Hashable, Sendable {
  case text(String)
  case runs([TextRun])

  var byteCount: Int {
    switch self {
    case .text(let text): text.utf8.count
    case .runs(let runs): runs.reduce(0) { $0 + $1.text.utf8.count + MemoryLayout<TextRun>.stride / 2 }
    }
  }

  /// A composed and a decomposed spelling are one `String`, but their lines keep the spelling.
  package static func == (first: TextSource, second: TextSource) -> Bool {
    switch (first, second) {
    case (.text(let text), .text(let other)): text == other && first.byteCount == second.byteCount
    case (.runs(let runs), .runs(let others)): runs == others && first.byteCount == second.byteCount
    default: false
    }
  }
}

/// A text that the built-in measurer has shaped, which is most of the work of measuring it at any width.
package struct TextShape {
  let measure: (TextStyle, _ width: CGFloat) -> TextMeasurement

  init(_ source: TextSource, font: TextFont, measurer: MetricsTextMeasurer) {
    switch source {
    case .text(let text):
      let face = measurer.face(for: font)
      measure = { [shaped = face.shaper.shape(text)] in face.measure(shaped, style: $0, width: $1) }
    case .runs(let runs):
      measure = Paragraph(runs, font: font, face: measurer.face).measure
    }
  }
}
