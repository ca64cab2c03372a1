/// The shortcut for the commonest self-sizing layouts: each group is one cell, or a few side by side, that only size
/// along the run.
///
/// Such a group is its longest cell plus a constant, so it needs no solver.
struct PlainRows: Sendable {
  struct Column: Sendable {
    /// The cell at its estimate.
    let box: Box
    let question: UInt16
  }

  let columns: [Column]
  /// From the start of a group to that of its cells.
  let lead: Double
  private let axis: ScrollAxis
  private let grid: PixelGrid
  /// In pixels.
  private let estimate: Int32
  /// Whether the cells grow to the longest of their group (rule 3).
  private let isUniform: Bool
  /// What a group and the gap after it add to the length of its longest cell.
  private let overhead: Double
  /// What all groups have in common: their breadth, and where they lie across the run.
  private let traits: Span.Traits

  init?(plan: GroupPlan, template: [Piece]) {
    let axis = plan.axis
    let root = plan.root
    let first = plan.slots[template[1].slot]
    let cells = template.dropFirst()
    func isPlain(_ piece: Piece) -> Bool {
      let slot = plan.slots[piece.slot]
      return piece.answer != nil && slot.selfSizing[axis] && !slot.selfSizing[axis.crossed]
        && slot.uniform == first.uniform && slot.size[axis] == first.size[axis]
        && slot.edges.only(axis) == first.edges.only(axis) && (cells.count == 1 || slot.flexibleEdges.start[axis] == 0)
    }
    let margins = [root.insets.total[axis], first.edges.total[axis]]
    guard cells.count == 1 || root.role == .line(axis.crossed, count: cells.count), cells.count <= 32,
      cells.allSatisfy(isPlain), plan.anchors.isEmpty, !plan.needsAllSizes, root.selfSizing[axis],
      margins.allSatisfy({ $0 >= 0 })
    else { return nil }

    columns = cells.map { Column(box: plan.content(of: $0), question: plan.question(of: $0) ?? 0) }
    (self.axis, grid, lead, isUniform) = (axis, plan.grid, columns[0].box.origin[axis], first.uniform[axis])
    estimate = grid.pixels(covering: first.size[axis])
    overhead = margins[0] + margins[1] + root.edges.total[axis] + plan.spacing
    traits = Span.Traits(
      crossReach: columns.reduce(.empty) { $0.union(Projection(grid: plan.grid).placed($1.box)[axis.crossed]) },
      breadth: plan.breadth(of: template))
  }

  /// The length of a group's longest cell.
  func length(ofGroup group: Int, sizes: SparseArray<MeasuredSize>) -> Double {
    grid.points(longest(inGroup: group, sizes: sizes).pixels)
  }

  func advance(length: Double) -> Double { max(0, length + overhead) }

  /// A cell of a group that starts at `offset`.
  func cell(
    _ column: Int, inGroup group: Int, at offset: Double, sizes: SparseArray<MeasuredSize>, projection: Projection
  ) -> Part {
    let size = size(of: column, inGroup: group, sizes: sizes)
    var box = columns[column].box
    box.origin[axis] += offset
    box.size[axis] =
      isUniform ? length(ofGroup: group, sizes: sizes) : grid.points(size.pixels(along: axis) ?? estimate)
    return Part(row: group * columns.count + column, box: projection.placed(box), answer: size.answer)
  }

  func span(of groups: Range<Int>, sizes: SparseArray<MeasuredSize>) -> Span {
    var span = Span(traits: traits)
    var sum: Int64 = 0
    for group in groups {
      let (pixels, hasUnasked) = longest(inGroup: group, sizes: sizes)
      // Whole pixels are summed without a division a group, unless an overlap can cut an advance off at zero.
      if overhead >= 0 { sum += Int64(pixels) } else { span.advance += advance(length: grid.points(pixels)) }
      span.traits.hasUnasked = span.traits.hasUnasked || hasUnasked
    }
    if overhead >= 0 { span.advance = Double(sum) / grid.scale + Double(groups.count) * overhead }
    span.reach = Interval(low: 0, high: span.advance - overhead).moved(by: lead)
    return span
  }

  private func longest(inGroup group: Int, sizes: SparseArray<MeasuredSize>) -> (pixels: Int32, hasUnasked: Bool) {
    guard columns.count == 1 else { return longestOfSeveral(inGroup: group, sizes: sizes) }
    let size = sizes[group] ?? .unasked
    return (size.pixels(along: axis) ?? estimate, size.answer == .unasked)
  }

  private func longestOfSeveral(inGroup group: Int, sizes: SparseArray<MeasuredSize>) -> (Int32, Bool) {
    columns.indices.reduce((0, false)) { longest, column in
      let size = size(of: column, inGroup: group, sizes: sizes)
      return (max(longest.0, size.pixels(along: axis) ?? estimate), longest.1 || size.answer == .unasked)
    }
  }

  /// An answer that an item gave in a column of another width does not count.
  private func size(of column: Int, inGroup group: Int, sizes: SparseArray<MeasuredSize>) -> MeasuredSize {
    guard let size = sizes[group * columns.count + column], size.question == columns[column].question else {
      return .unasked
    }
    return size
  }
}
