import Foundation
import Sectional

struct Notice: SectionCellData, Identifiable, Equatable, Sendable {
  let id: Int
  let source: String
  let age: String
  let text: String

  /// No two have the same text.
  static func samples(_ count: Int) -> [Notice] {
    (0..<count).map {
      Notice(
        id: $0, source: "Harbour Office \($0 % 50)", age: "\($0 % 59 + 1) min",
        text: "Ferry \($0) runs again from Monday, every hour until dusk, and takes bicycles on the lower deck.")
    }
  }
}

/// A row of a timeline, in 15 parts.
final class DeclaredNoticeCell: CollectionCell, ContentCell {
  static func content(for notice: Notice, in context: SizingContext) -> some CellContent {
    CellRow(spacing: 12, alignment: .top) {
      CellImage("avatar").size(width: 44, height: 44)
      CellColumn(spacing: 4) {
        CellRow(spacing: 8) {
          CellText(notice.source, font: .headline).lineLimit(1)
          CellText(notice.age, font: .subheadline).hugging(251).resistance(751)
        }
        CellText(notice.text)
        CellImage("photo").height(160)
        CellRow(spacing: 16) {
          CellImage("reply").size(width: 24, height: 24)
          CellImage("repeat").size(width: 24, height: 24)
          CellImage("like").size(width: 24, height: 24)
          CellSpacer()
          CellImage("share").size(width: 24, height: 24)
          CellImage("more").size(width: 24, height: 24).id("more")
        }
      }
    }
    .padding(16)
  }
}

/// The same row with a sizing function, which measures the same three texts.
final class HandWrittenNoticeCell: CollectionCell, SectionCell {
  func setup(with notice: Notice) -> Self { self }

  static func size(for notice: Notice, in context: SizingContext) -> CGSize? {
    let width = context.availableWidth - 88
    let age = context.measure(notice.age, style: TextStyle(font: .subheadline), width: width).size
    let sourceStyle = TextStyle(font: .headline, lineLimit: 1)
    let source = context.measure(notice.source, style: sourceStyle, width: width - age.width - 8).size
    let text = context.measure(notice.text, style: TextStyle(font: .body), width: width).size
    return CGSize(width: context.availableWidth, height: max(source.height, age.height) + text.height + 228)
  }
}

/// Eight points a byte, so that the time is that of the parts alone.
struct TrivialMeasurer: TextMeasuring {
  func measure(_ text: String, style: TextStyle, width: CGFloat) -> TextMeasurement {
    let length = CGFloat(text.utf8.count * 8)
    let lineCount = max(1, (length / width).rounded(.up))
    return TextMeasurement(size: CGSize(width: min(length, width), height: 20 * lineCount), lines: [], lineHeight: 20)
  }
}
