import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

extension CollectionModel {
  /// The layout as a table for people to read: each element with its frame, id and text, then the diagnostics.
  ///
  /// - Parameters:
  ///   - rect: The part of the content to list, such as ``bounds``. The default is all of it.
  ///   - limit: The most elements to list. A last line says so if there are more.
  /// - Returns: Lines of text, with no newline after the last.
  public func dump(in rect: CGRect = .infinite, limit: Int = 10_000) -> String {
    let limit = min(max(0, limit), LayoutLimits.measuredItems)
    let found = elements(in: rect, limit: limit + 1)
    let rows: [(element: LayoutElement, columns: [String])] = found.prefix(limit).inReadingOrder.map { element in
      let frame = element.frame
      let name = "\(element.kind.rawValue.printable) \(element.item)"
      return (element, [name] + [frame.minX, frame.minY, frame.width, frame.height].map(\.printable))
    }
    let table = TextTable(titles: ["", "x", "y", "width", "height"], rows: rows.map(\.columns))
    var lines = [summary]
    for (index, row) in rows.enumerated() {
      if index == 0 || rows[index - 1].element.section != row.element.section {
        lines += ["", title(ofSection: row.element.section), table.heading]
      }
      lines.append(([table.line(row.columns)] + notes(on: row.element)).joined(separator: "  "))
    }
    if found.count > limit { lines += ["", "… and more: only the first \(limit) elements are listed"] }
    let problems = diagnostics.map(\.description.printable)
    return (lines + (problems.isEmpty ? [] : [""] + problems)).joined(separator: "\n")
  }

  private var summary: String {
    let direction = viewport.layoutDirection == .rightToLeft ? ", right-to-left" : ""
    return "viewport \(viewport.width.printable) × \(viewport.height.printable) @\(viewport.scale.printable)x"
      + "\(direction), content \(contentSize.width.printable) × \(contentSize.height.printable)"
      + ", offset \(contentOffset.x.printable), \(contentOffset.y.printable)"
  }

  private func title(ofSection index: Int?) -> String {
    guard let index else { return "layout-wide" }
    let section = content.sections[index]
    let id = section.id.map { " \"\($0.description.printable)\"" } ?? ""
    return "section \(index)\(id), \(section.numberOfElements) item\(section.numberOfElements == 1 ? "" : "s")"
  }

  private func notes(on element: LayoutElement) -> [String] {
    let details = details(of: element)
    let lines = details.texts.isEmpty ? [details.appearance?.label].compactMap { $0 } : details.lines
    let notes = [
      element.isPinned ? "pinned" : nil, element.isEstimated ? "estimated" : nil,
      details.id.map { "id \($0.description.printable)" },
      lines.first.map { "\"\($0.printable)\"" + (lines.count > 1 ? " +\(lines.count - 1) more" : "") },
    ]
    return notes.compactMap { $0 }
  }
}

extension Collection<LayoutElement> {
  /// By section: backgrounds, then what stands before the cells, the cells, their badges, and what stands after them.
  fileprivate var inReadingOrder: [LayoutElement] {
    func rank(_ element: LayoutElement) -> Int {
      switch element.category {
      case .decoration: 0
      case .boundary: element.kind == .footer ? 4 : 1
      case .cell: 2
      case .anchored, .separator: 3
      }
    }
    return sorted { ($0.section ?? -1, rank($0)) < ($1.section ?? -1, rank($1)) }
  }
}

/// A name, then numbers that line up on the right.
private struct TextTable {
  private let titles: [String]
  private let widths: [Int]

  init(titles: [String], rows: [[String]]) {
    self.titles = titles
    widths = rows.reduce(titles.map(\.count)) { widths, row in zip(widths, row).map { max($0, min($1.count, 40)) } }
  }

  var heading: String { line(titles) }

  func line(_ columns: [String]) -> String {
    zip(columns, widths).enumerated().map { index, column in
      let padding = String(repeating: " ", count: max(0, column.1 - column.0.count))
      return "  " + (index == 0 ? column.0 + padding : padding + column.0)
    }.joined()
  }
}
