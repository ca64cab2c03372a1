import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// The frames of one section, from its own start. It knows neither its index nor its place, so it can be reused.
package struct SectionGeometry: Sendable {
  /// The descriptor as it was given.
  package var layout: LayoutSection { descriptors.given }
  /// What was really laid out: a descriptor that UIKit accepts and shows every cell of.
  package var repairedLayout: LayoutSection { descriptors.repaired }
  /// The number of items, within the limits.
  package private(set) var itemCount: Int = 0

  let axis: ScrollAxis
  let grid: PixelGrid
  /// The section's room, narrowed by the safe area.
  let container: Box
  let insets: Margins
  let behavior: OrthogonalScrollingBehavior
  let decorations: [Decoration]
  let decorationDirectory: KindDirectory
  /// The highest `zIndex` of the elements that are not pinned.
  let highestZIndex: Int
  private(set) var cells: any CellRun
  private(set) var boundary: BoundaryLayout
  /// The offset that was set for the carousel. `nil` is at rest.
  var requestedOrthogonalOffset: Double?
  /// The section's length as its advance, and where its elements lie.
  private(set) var span: Span = Span()

  private let descriptors: SectionDescriptors
  private var requestedCount: Int = 0

  /// - Complexity: O(1) in the number of items, unless they are measured.
  package init(layout: LayoutSection, itemCount: Int, environment: LayoutEnvironment, measurer: Measurer) {
    var viewportFaults = FaultLog()
    var log = FaultLog()
    let canvas = Canvas(environment, log: &viewportFaults)
    var section = layout
    log.repair(&section)
    let numberFaults = log
    axis = canvas.axis
    grid = canvas.grid
    behavior = section.orthogonalScrollingBehavior
    container = canvas.container(for: section.contentInsetsReference)
    insets = Margins(section.contentInsets)

    var numbering = KindNumbering()
    let sides = section.supplementariesFollowContentInsets ? insets.only(axis.crossed) : Margins()
    boundary = BoundaryLayout(
      section.boundarySupplementaryItems, in: container.inset(by: sides), canvas: canvas, numbering: &numbering)
    decorations = section.decorationItems.map { Decoration($0, numbering: &numbering) }
    decorationDirectory = KindDirectory(decorations.map { ($0.kind, $0.index) })
    cells = section.makeCellRun(in: container, canvas: canvas, numbering: numbering, log: &log)
    highestZIndex = decorations.reduce(max(cells.highestZIndex, boundary.highestZIndex)) { max($0, $1.zIndex) }
    // Nothing fits a viewport without room. That is one fault, which the collection reports.
    let faults = canvas.size.x > 0 && canvas.size.y > 0 ? log : numberFaults
    descriptors = SectionDescriptors(given: layout, repaired: section.withUniqueKinds, faults: faults)
    update(itemCount: itemCount, keeping: [], measurer: measurer)
  }

  /// Changes the items. Kept ones keep their measurements where they are asked the same; the rest and the boundary
  /// items are measured.
  /// - Complexity: O(appended) for an append, else O(measured items).
  package mutating func update(itemCount newCount: Int, keeping kept: [KeptRun], measurer: Measurer) {
    let count = min(max(0, newCount), LayoutLimits.itemsInSection)
    cells.apply(ItemCarryOver(oldCount: itemCount, newCount: count, keeping: kept), measurer: measurer)
    itemCount = count
    requestedCount = newCount
    boundary.measure(with: measurer)
    arrange()
  }

  /// Asks one item for its size again.
  /// - Complexity: O(log n) for lists and for groups that neither pack nor are uniform across the section, else O(n).
  package mutating func remeasure(item: Int, measurer: Measurer) {
    guard contains(item) else { return }
    cells.remeasure(row: item, measurer: measurer)
    arrange()
  }

  /// Asks those of the items that were not asked before. Returns whether there were any.
  mutating func measureIfNeeded(items: [Int], measurer: Measurer) -> Bool {
    let didAsk = cells.measureIfNeeded(rows: items.filter(contains), measurer: measurer)
    if didAsk { arrange() }
    return didAsk
  }

  func contains(_ item: Int) -> Bool { item >= 0 && item < itemCount }

  /// Rule 22.
  var isCollapsed: Bool { itemCount == 0 && boundary.entries.isEmpty }

  /// The whole section, from its start.
  var box: Box {
    var box = container
    box.size[axis] = span.advance
    return box
  }

  var elementCount: Int { isCollapsed ? 0 : cells.elementCount + boundary.entries.count + decorations.count }

  /// What making the section costs for any number of items: the slots and anchored items of a full group, or the
  /// columns of a waterfall.
  package var groupElementCount: Int { cells.groupElementCount }

  var diagnostics: [CollectionDiagnostic] {
    var log = descriptors.faults
    var count = requestedCount
    log.repair(count: &count, within: 0...LayoutLimits.itemsInSection, at: "items")
    cells.report(to: &log)
    boundary.report(to: &log)
    return log.diagnostics
  }

  /// Rules 21 and 36.
  private mutating func arrange() {
    guard !isCollapsed else {
      span = Span()
      return
    }
    let run = cells.span
    let cellsLength = behavior == .none ? cells.length : run.traits.breadth
    boundary.arrange(around: max(0, grid.settled(cellsLength + insets.total[axis])))
    let cellsReach = (behavior == .none ? run.reach : run.traits.crossReach).moved(by: insets.start[axis])
    span.traits.hasUnasked = run.traits.hasUnasked && cells.isLazy
    span.advance = grid.settled(boundary.extent.high - boundary.extent.low)
    span.reach = boundary.reach.union(cellsReach).moved(by: -boundary.extent.low)
    for decoration in decorations { span.reach = span.reach.union(box.inset(by: decoration.insets)[axis]) }
  }
}
