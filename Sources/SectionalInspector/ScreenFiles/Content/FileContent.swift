import Foundation
import SectionalJSON

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// What a cell or another view of a screen file shows.
struct FileContent: SectionCellData, Equatable {
  let id: AnyHashable?
  /// Its label is the text to measure.
  private(set) var appearance: ElementAppearance
  private let style: TextStyle
  private let width: CGFloat?
  private let height: CGFloat?

  init(_ value: FileValue) throws {
    let object = try value.object(.content)
    id = try object["id"]?.identifier()
    width = try object["width"]?.number()
    height = try object["height"]?.number()
    style = try TextStyle(
      font: object["font"]?.font() ?? TextFont(), lineLimit: object["lineLimit"]?.integer(in: 0...Int.max),
      truncation: object["truncation"]?.choice() ?? .tail, lineSpacing: object["lineSpacing"]?.lineSpacing() ?? 0)
    appearance = try ElementAppearance(label: object["text"]?.string(), color: object["color"]?.color())
    appearance.textColor = try object["textColor"]?.color()
    appearance.cornerRadius = try object["cornerRadius"]?.number() ?? 0
    appearance.padding = try object["padding"]?.insets() ?? .zero
  }

  /// Bytes go first, since comparing strings that differ takes quadratic time in a run of combining marks.
  static func == (left: Self, right: Self) -> Bool {
    (left.appearance.label ?? "").utf8.elementsEqual((right.appearance.label ?? "").utf8)
      && (left.id, left.appearance, left.style, left.width, left.height)
        == (right.id, right.appearance, right.style, right.width, right.height)
  }

  /// On each axis: the stated length, or else that of the padded text, or else the estimate.
  @MainActor
  func size(in context: SizingContext) -> CGSize? {
    if appearance.label == nil, width == nil, height == nil { return nil }
    let fallback = appearance.label.map { size(of: $0, in: context) } ?? context.estimatedSize
    return CGSize(width: width ?? fallback.width, height: height ?? fallback.height)
  }

  @MainActor
  private func size(of text: String, in context: SizingContext) -> CGSize {
    let padding = appearance.padding
    let sides = padding.leading + padding.trailing
    let room = min(width ?? .infinity, context.availableWidth) - sides
    let size = context.measure(text, style: style, width: max(0, room)).size
    return CGSize(width: size.width + sides, height: size.height + padding.top + padding.bottom)
  }
}
