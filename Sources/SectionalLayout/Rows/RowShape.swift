/// The commonest self-sizing group: one cell, or a few side by side, that only size along the run.
///
/// Such a group is its longest cell plus a constant, so it needs no solver. Sections share the shape.
final class RowShape: Sendable {
  struct Column: Sendable {
    /// The cell at its estimate.
    let box: Box
    let question: UInt16
  }

  let axis: ScrollAxis
  let grid: PixelGrid
  let columns: [Column]
  let questions: CellQuestions
  let separators: Separators?
  /// From the start of a group to that of its cells.
  let lead: Double
  /// The length of a cell that is not measured, in pixels.
  let estimate: Int32
  /// Whether the cells grow to the longest of their group (rule 3).
  let isUniform: Bool
  /// The gap after a group.
  let spacing: Double
  /// What a group and that gap add to the length of its longest cell.
  let overhead: Double
  /// From the start of a group to its middle, less half of its longest cell.
  let middle: Double
  /// What all groups have in common: their breadth, and where they lie across the run.
  let traits: Span.Traits

  /// `nil` for any other group. Anchored items are left out.
  init?(_ template: GroupTemplate) {
    let plan = template.plan
    let axis = plan.axis
    let root = plan.root
    let cells = template.pieces.dropFirst()
    let first = plan.slots[template.pieces[1].slot]
    func isPlain(_ piece: Piece) -> Bool {
      let slot = plan.slots[piece.slot]
      return piece.answer != nil && slot.selfSizing[axis] && !slot.selfSizing[axis.crossed]
        && slot.uniform == first.uniform && slot.size[axis] == first.size[axis]
        && slot.edges.only(axis) == first.edges.only(axis) && (cells.count == 1 || slot.flexibleEdges.start[axis] == 0)
    }
    let isOneLine = root.role == .line(axis.crossed, count: cells.count) && !root.selfSizing[axis.crossed]
    guard cells.count == 1 || isOneLine, cells.count <= 32, cells.allSatisfy(isPlain), !plan.needsAllSizes,
      root.selfSizing[axis], root.insets.total[axis] >= 0, first.edges.total[axis] >= 0
    else { return nil }

    let margins = root.insets.total[axis] + first.edges.total[axis]
    self.axis = axis
    grid = plan.grid
    columns = cells.map { Column(box: plan.content(of: $0), question: plan.question(of: $0) ?? 0) }
    questions = template.questions
    separators = plan.separators
    lead = columns[0].box.origin[axis]
    estimate = grid.pixels(covering: first.size[axis])
    isUniform = first.uniform[axis]
    spacing = plan.spacing
    overhead = margins + root.edges.total[axis] + plan.spacing
    middle = root.edges.start[axis] + margins / 2
    traits = Span.Traits(
      crossReach: columns.reduce(.empty) { $0.union(Projection(grid: plan.grid).placed($1.box)[axis.crossed]) },
      breadth: plan.breadth(of: template.pieces))
  }

  /// How far a group whose longest cell has some length moves the next.
  func advance(length: Double) -> Double { max(0, length + overhead) }

  /// The span of groups that advance so far in all.
  func span(advance: Double, hasUnasked: Bool) -> Span {
    var span = Span(advance: advance, reach: Interval(low: lead, high: lead + advance - overhead), traits: traits)
    span.traits.hasUnasked = hasUnasked
    return span
  }
}
