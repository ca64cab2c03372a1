/// Folds the faults of many layouts of one screen into one finding each.
@MainActor
struct FindingMerger {
  private struct Entry {
    var fault: Fault
    let sectionName: String?
    var conditions: [AuditCondition] = []
    var firstSites: Set<FaultSite> = []
  }

  /// More runs of indices than this are no help in a sentence.
  private static let runsWorthNaming: Int = 5

  private var entries: [Entry] = []
  private var positions: [Fault.Key: Int] = [:]
  private var conditions: [AuditCondition] = []
  private var samples: [AuditReport.Sample] = []

  /// Checks the elements, and returns their faults.
  @discardableResult
  mutating func add(_ audited: AuditedElements, under condition: AuditCondition) -> [Fault] {
    let faults = audited.faults()
    conditions.append(condition)
    samples = audited.samples
    for fault in faults {
      let position = positions[fault.key] ?? entries.count
      if position == entries.count {
        positions[fault.key] = position
        entries.append(Entry(fault: fault, sectionName: fault.key.section.map(audited.model.name(ofSection:))))
        entries[position].firstSites = fault.sites
      }
      entries[position].fault.sites.formUnion(fault.sites)
      entries[position].conditions.append(condition)
    }
    return faults
  }

  /// What each of the report's findings was made from, in the report's order.
  var keys: [Fault.Key] { sortedEntries.map(\.fault.key) }

  func report(on name: String) -> AuditReport {
    AuditReport(screenName: name, conditions: conditions, findings: sortedEntries.map(finding), samples: samples)
  }

  private var sortedEntries: [Entry] {
    func rank(_ key: Fault.Key) -> (Int, Int) { (key.severity == .error ? 0 : 1, key.section ?? -1) }
    return entries.sorted { rank($0.fault.key) < rank($1.fault.key) }
  }

  private func finding(from entry: Entry) -> AuditFinding {
    let key = entry.fault.key
    let items = entry.fault.elements.filter { $0.section == key.section && $0.kind == key.kind }.map(\.item)
      .sorted()
    let detail = key.kind.map { Self.phrase(for: items, ofKind: $0) } ?? key.path
    let place = [entry.sectionName ?? "layout", detail].filter { !$0.isEmpty }.joined(separator: ", ")
    return AuditFinding(
      code: key.code, severity: key.severity, section: key.section, kind: key.kind, items: items, part: key.part,
      place: place,
      cause: entry.fault.cause, cure: entry.fault.cure, conditions: entry.conditions,
      conditionSummary: entry.conditions.summary(among: conditions), sites: entry.firstSites)
  }

  /// Such as `header`, `cell 4` or `cells 0–3, 8`.
  private static func phrase(for items: [Int], ofKind kind: ElementKind) -> String {
    if kind != .cell, items == [0] { return kind.rawValue }
    var runs: [Range<Int>] = []
    for item in items {
      runs.append((runs.last?.upperBound == item ? runs.removeLast().lowerBound : item)..<item + 1)
    }
    let rest = runs.dropFirst(runsWorthNaming).reduce(0) { $0 + $1.count }
    return (kind == .cell && items.count > 1 ? "cells " : "\(kind) ")
      + runs.prefix(runsWorthNaming).map(\.phrase).joined(separator: ", ") + (rest > 0 ? " and \(rest) more" : "")
  }
}

extension CollectionModel {
  /// Such as `sections[1] "inbox"`.
  fileprivate func name(ofSection index: Int) -> String {
    let id = sections.indices.contains(index) ? sections[index].id : nil
    return "sections[\(index)]" + (id.map { " \($0.description.excerpt)" } ?? "")
  }
}
