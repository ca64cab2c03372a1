import Foundation
import SectionalJSON

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// The text of a snapshot. Users keep these files, so any change to it needs a new version.
///
/// It holds nothing that can differ between runs, such as ids or the wording of diagnostics.
@MainActor
enum SnapshotFormat {
  static let signature: String = "sectional-snapshot"
  static let heading: String = "\(signature) 1"
  static let elementLimit: Int = 100_000

  /// The lines, or `nil` if there are too many elements.
  static func lines(of model: CollectionModel, visibleOnly: Bool) -> [String]? {
    guard visibleOnly || model.elementCount <= elementLimit else { return nil }
    let elements = model.elements(in: visibleOnly ? model.bounds : .infinite, limit: elementLimit + 1)
    guard elements.count <= elementLimit else { return nil }
    let viewport = model.viewport
    var lines = [
      heading,
      "viewport \(numbers(viewport.width, viewport.height)) @\(numbers(viewport.scale))x \(viewport.layoutDirection)",
      "content \(numbers(model.contentSize.width, model.contentSize.height))",
      "offset \(numbers(model.contentOffset.x, model.contentOffset.y))",
    ]
    let sorted = elements.sorted { rank(of: $0) < rank(of: $1) }
    for (index, element) in sorted.enumerated() {
      if index == 0 || sorted[index - 1].section != element.section {
        lines.append(element.section.map { "section \($0)" } ?? "layout")
      }
      let frame = element.frame
      lines.append(
        "  \(element.kind.rawValue.printable) \(element.item): x \(numbers(frame.minX)) y \(numbers(frame.minY)) "
          + "w \(numbers(frame.width)) h \(numbers(frame.height))"
          + (element.isPinned ? " pinned" : "") + (element.isEstimated ? " estimated" : ""))
      lines += model.lines(of: element).map { "    \"\($0.printable)\"" }
    }
    return lines
  }

  /// By section: headers, cells, then the other kinds by name.
  private static func rank(of element: LayoutElement) -> (Int, Int, String, Int) {
    (element.section ?? -1, [.header, .cell].firstIndex(of: element.kind) ?? 2, element.kind.rawValue, element.item)
  }

  private static func numbers(_ values: CGFloat...) -> String { values.map(\.printable).joined(separator: " ") }
}
