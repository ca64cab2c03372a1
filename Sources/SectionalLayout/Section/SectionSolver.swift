/// Makes sections, and lets those with an equal descriptor and environment share the work and the memory.
///
/// Keep one for as long as a collection lives. It remembers the descriptors that it saw last, and never a measurement.
package struct SectionSolver: Sendable {
  private struct Entry: Sendable {
    let plan: SectionPlan
    /// By their count, cells that were laid out without asking anything.
    var cells: [Int: any CellRun] = [:]
  }

  /// Descriptors are not hashable, so each one that is remembered costs a new one a comparison.
  private static var capacity: Int { 16 }
  private static var largestSharedCount: Int { 64 }

  private var environment: LayoutEnvironment?
  /// The one that was used last is the last.
  private var entries: [Entry] = []

  package init() {}

  /// What follows from a descriptor, worked out anew only if it is not remembered.
  package mutating func plan(for layout: LayoutSection, environment: LayoutEnvironment) -> SectionPlan {
    if environment != self.environment {
      self.environment = environment
      entries = []
    }
    if let index = entries.indices.last(where: { entries[$0].plan.given == layout }) {
      if index < entries.count - 1 { entries.append(entries.remove(at: index)) }
    } else {
      if entries.count == Self.capacity { entries.removeFirst() }
      entries.append(Entry(plan: SectionPlan(layout, environment: environment)))
    }
    return entries[entries.count - 1].plan
  }

  package mutating func section(plan: SectionPlan, itemCount: Int, measurer: Measurer) -> SectionGeometry {
    let asks = plan.runs.asksOthers || (plan.runs.asksCells && measurer.item != nil)
    guard !asks, (0...Self.largestSharedCount).contains(itemCount),
      let index = entries.lastIndex(where: { $0.plan === plan })
    else { return SectionGeometry(plan: plan, itemCount: itemCount, measurer: measurer) }
    let section = SectionGeometry(
      plan: plan, itemCount: itemCount, cells: entries[index].cells[itemCount], measurer: measurer)
    if entries[index].cells[itemCount] == nil { entries[index].cells[itemCount] = section.cells }
    return section
  }
}
