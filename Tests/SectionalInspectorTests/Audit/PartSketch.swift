import Foundation
import SectionalInspector

/// A cell, a header or any other view that shows the parts in its data.
struct PartSketch: SectionCellData {
  var onSelect: VoidClosure?
  let content: @MainActor (SizingContext) -> CellPart

  init(_ content: some CellContent) {
    let part = content.cellPart
    self.content = { _ in part }
  }

  init(@CellContentBuilder content: @escaping @MainActor (SizingContext) -> CellPart) { self.content = content }

  /// A list of self-sizing rows, or of rows of one height.
  @MainActor
  static func rows(_ sketches: [PartSketch], id: String? = nil, height: CGFloat? = nil) -> PartSection {
    let size = LayoutSize(width: .fractionalWidth(1), height: height.map { .absolute($0) } ?? .estimated(44))
    return PartSection(id: id, items: sketches)
      .layout(LayoutGroup.vertical(layoutSize: size, subitems: [LayoutItem(layoutSize: size)]))
      .shouldSelect { $0.onSelect != nil }
  }
}

final class PartCell: CollectionCell, ContentCell {
  static func content(for sketch: PartSketch, in context: SizingContext) -> CellPart { sketch.content(context) }
}

final class PartView: CollectionReusableView, ContentSupplementary {
  static func content(for sketch: PartSketch, in context: SizingContext) -> CellPart { sketch.content(context) }
}

typealias PartSection = SectionWithoutHeaderFooter<PartCell>

extension Audit {
  /// The narrowest phone, at the default text size.
  static let narrow = Audit(devices: [.iPhoneZoomed], textSizes: [.large])

  /// Each finding as its code and its part.
  @MainActor
  func faults(in screen: Screen) -> [String] {
    run(on: screen).findings.map { "\($0.code) \($0.part ?? "-")" }.sorted()
  }

  @MainActor
  func faults(in content: some CellContent, height: CGFloat? = nil) -> [String] {
    faults(in: Screen { PartSketch.rows([PartSketch(content)], height: height) })
  }
}

extension PartSection {
  /// The items as a plain list on a background.
  static func list(_ sketch: PartSketch, on background: PartSketch) -> PartSection {
    var layout = LayoutSection(list: LayoutList())
    layout.decorationItems = [.background(elementKind: "background")]
    return PartSection(items: [sketch]).layout(layout).supplementary(
      PartView.self, ofKind: "background", data: background)
  }
}
