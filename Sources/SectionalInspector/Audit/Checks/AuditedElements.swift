import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// The elements of one layout that the audit looks at.
@MainActor
struct AuditedElements {
  struct Subject {
    let element: LayoutElement
    let details: ElementDetails
  }

  /// A section with several times as many kinds of supplementary items shares this many samples among them.
  private static let kindsCheckedInFull: Int = 4

  let model: CollectionModel
  let outline: LayoutOutline
  private(set) var subjects: [Subject] = []
  private(set) var samples: [AuditReport.Sample] = []

  /// Scrolls the model, and leaves it at its start, where no header is away from its natural place.
  init(of model: CollectionModel, sampleSize: Int) {
    self.model = model
    outline = LayoutOutline(of: model)
    let half = max(1, sampleSize / 2)
    let rows = model.sections.enumerated().map { index, section in
      let count = section.numberOfElements
      guard count > max(2, sampleSize) else { return [0..<count] }
      samples.append(.init(section: index, itemCount: count, checkedItems: [0..<half, count - half..<count]))
      return [0..<half, count - half..<count]
    }
    if model.sizingMode == .lazy || !samples.isEmpty {
      for (section, ranges) in rows.enumerated() { measure(ranges, inSection: section) }
    }
    model.scroll(by: -.greatestFiniteMagnitude)
    for section in [nil] + rows.indices.map(Optional.some) {
      for range in section.map({ rows[$0] }) ?? [] { collect(.cell, range, inSection: section) }
      let kinds = Array(outline.supplementaryKinds(inSection: section))
      let share = 2 * half / max(1, kinds.count / Self.kindsCheckedInFull)
      for kind in kinds { collect(kind, 0..<max(1, share), inSection: section) }
    }
  }

  var axis: ScrollAxis { model.configuration.scrollDirection }

  /// One pixel: as much as rounding can move two neighbours towards each other.
  var pixel: CGFloat { 1 / model.viewport.usableScale }

  func faults() -> [Fault] {
    var list = FaultList()
    addDiagnostics(to: &list)
    checkOverlaps(&list)
    checkContainment(&list)
    checkSizes(&list)
    checkText(&list)
    return list.faults
  }

  private mutating func collect(_ kind: ElementKind, _ items: Range<Int>, inSection section: Int?) {
    for item in items {
      guard let element = model.element(ofKind: kind, inSection: section, item: item) else { return }
      subjects.append(Subject(element: element, details: model.details(of: element)))
    }
  }

  /// Brings items that wait to be measured on screen, a screenful at a time.
  private func measure(_ ranges: [Range<Int>], inSection section: Int) {
    func isWaiting(_ row: Int) -> Bool {
      guard let cell = model.element(ofKind: .cell, inSection: section, item: row) else { return false }
      return cell.isEstimated && model.details(of: cell).neededSize != nil
    }
    for row in ranges.joined() where isWaiting(row) {
      model.scrollToItem(at: [section, row])
      if isWaiting(row) { model.measureItem(at: [section, row]) }
      if isWaiting(row) { return }
    }
  }

  private func addDiagnostics(to list: inout FaultList) {
    for diagnostic in model.diagnostics {
      // The engine keeps such an element one pixel large, but to a reader it has no size.
      let severity = diagnostic.code == .invalidSize ? .error : diagnostic.severity
      let row = diagnostic.path.hasPrefix("items[") ? Int(diagnostic.path.dropFirst(6).dropLast()) : nil
      let key = Fault.Key(
        code: diagnostic.code, severity: severity, section: diagnostic.section, kind: row == nil ? nil : .cell,
        path: row == nil ? diagnostic.path : "")
      let cells = row.map { [ElementAddress(kind: .cell, section: key.section, item: $0)] } ?? []
      list.add(key, elements: cells) { (diagnostic.cause, diagnostic.cure) }
    }
  }
}
