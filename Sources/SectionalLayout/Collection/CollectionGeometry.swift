import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// The frames of a whole collection.
///
/// All frames that come out are in content coordinates as a person sees them. Pinning, carousel offsets and mirroring
/// are applied at the time of the query, so scrolling changes nothing but the offset.
package struct CollectionGeometry: Sendable {
  package private(set) var sections: [SectionGeometry]
  package let environment: LayoutEnvironment

  let canvas: Canvas
  private(set) var boundary: BoundaryLayout
  private(set) var tree: SpanTree = SpanTree(blockSize: 1)
  /// The physical offset that was set. `nil` is at rest.
  var requestedOffset: Vector?
  /// The content's size.
  private(set) var size: Vector = .zero

  private var census: SectionCensus = SectionCensus()
  private let spacing: Double
  private let faults: FaultLog

  /// Puts sections one after another. The measurer sizes the boundary items of the whole layout.
  /// - Complexity: O(sections).
  package init(sections: [SectionGeometry], environment: LayoutEnvironment, measurer: Measurer) {
    var log = FaultLog()
    var configuration = environment.configuration
    var numbering = KindNumbering()
    canvas = Canvas(environment, log: &log)
    log.repair(distance: &configuration.interSectionSpacing, at: "interSectionSpacing")
    log.repair(&configuration.boundarySupplementaryItems)
    self.sections = sections
    self.environment = environment
    faults = log
    spacing = Double(configuration.interSectionSpacing)
    let plan = BoundaryPlan(
      configuration.boundarySupplementaryItems, in: canvas.container(for: .automatic), canvas: canvas,
      numbering: &numbering)
    boundary = BoundaryLayout(plan: plan)
    boundary.measure(with: measurer)
    census = SectionCensus(sections)
    sumSections(from: 0)
    arrange()
  }

  /// Changes one section in place. An index out of range does nothing.
  /// - Complexity: O(log sections), beside the change itself.
  package mutating func modifySection(_ index: Int, _ body: (inout SectionGeometry) -> Void) {
    guard sections.indices.contains(index) else { return }
    census.remove(sections[index])
    body(&sections[index])
    census.add(sections[index])
    tree.set(span(ofSection: index), forBlock: index)
    arrange()
  }

  /// Puts k sections in the place of others, and keeps the content offset. The range is cut to the sections that exist.
  /// - Complexity: O(k + log sections), amortised, for an append or as many sections as before. Else O(sections).
  package mutating func replaceSections(_ range: Range<Int>, with newSections: [SectionGeometry]) {
    let range = range.clamped(to: sections.indices)
    for index in range { census.remove(sections[index]) }
    for section in newSections { census.add(section) }
    sections.replaceSubrange(range, with: newSections)
    if newSections.count == range.count {
      tree.set(range.map(span(ofSection:)), fromBlock: range.lowerBound)
    } else {
      sumSections(from: range.lowerBound)
    }
    arrange()
  }

  /// The highest `zIndex` of the elements that are not pinned.
  var highestZIndex: Int { max(census.highestZIndex, boundary.plan.highestZIndex) }

  package var contentSize: CGSize { size.cgSize }

  /// The number of elements of all kinds, or `Int.max` if there are more.
  /// - Complexity: O(sections).
  package var elementCount: Int {
    sections.reduce(boundary.plan.entries.count) { $0 + min($1.elementCount, .max - $0) }
  }

  /// The faults of the collection itself, and then those of each section.
  /// - Complexity: O(sections), while all measurements make sense.
  package var diagnostics: [CollectionDiagnostic] {
    var log = faults
    boundary.report(to: &log)
    if size[canvas.axis] > Double(LayoutLimits.coordinate) {
      log.warning(
        .limitExceeded, at: "",
        "The content is longer than \(LayoutLimits.coordinate) points, so far frames are inexact.",
        cure: "Use fewer or smaller items.")
    }
    var all = log.diagnostics
    for index in sections.indices {
      for var diagnostic in sections[index].diagnostics {
        diagnostic.section = index
        all.append(diagnostic)
      }
    }
    return all
  }

  /// Rule 20. Each section is followed by the spacing, so that its span does not depend on its neighbours.
  private func span(ofSection index: Int) -> Span {
    var span = sections[index].span
    span.advance += spacing
    return span
  }

  private mutating func sumSections(from firstChanged: Int) {
    let first = tree.resize(to: sections.count, firstChanged: firstChanged)
    tree.replaceBlocks(from: first, with: (first..<sections.count).map(span(ofSection:)))
  }

  /// Rule 32.
  private mutating func arrange() {
    if census.isOutdated { census = SectionCensus(sections) }
    let lastGap = census.count > 0 ? spacing : 0
    boundary.arrange(around: max(0, canvas.grid.settled(tree.total.advance - lastGap)))
    let length = canvas.grid.settled(boundary.extent.high - boundary.extent.low)
    size = Vector(canvas.axis, along: length, across: canvas.breadth)
  }
}
