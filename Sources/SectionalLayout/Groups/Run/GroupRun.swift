/// Repeats a group until a section's items run out.
///
/// Groups that hold no measurement are copies of one template, found by arithmetic. Unless they are large, the
/// others are solved again whenever they are asked for, so that only measured sizes and a few sums are stored. The last
/// group may be partly filled, and is kept apart from the tree.
struct GroupRun: CellRun {
  let plan: GroupPlan
  var itemCount: Int = 0
  var groupCount: Int = 0

  var sizes: SparseArray<MeasuredSize> = SparseArray()
  var anchorSizes: AnchorSizes
  var mode: MeasuringMode = MeasuringMode()
  /// Spares a scan of all sizes for the diagnostics.
  var sawSenselessSize: Bool = false

  var floors: GroupSolver.Floors = GroupSolver.Floors()
  /// A full group at its estimates. Where the items fill only a little of it, the slots far past them are left off.
  var template: [Piece] = []
  /// How far the cells of a full group reach at their estimates.
  var fullReach: Double = 0
  var groupElementCount: Int = 0
  var plainRows: PlainRows?
  var rows: Tally = Tally(perGroup: 1)
  var anchorTallies: [Tally] = []
  /// For each kind, where its items hang in the template.
  var anchorPlaces: [[AnchorPlace]] = []
  /// For each kind, the number of its items in the section.
  var anchorCounts: [Int] = []
  /// The spans of all groups but the last.
  var tree: SpanTree = SpanTree(blockSize: 1)
  /// The measured groups that have too many cells to be solved for each lookup.
  var largeGroups: [Int: [Piece]] = [:]
  var last: [Piece] = []
  var lastSpan: Span = Span()

  init(plan: GroupPlan) {
    self.plan = plan
    anchorSizes = AnchorSizes(plan: plan, kindsSizedPerItem: [])
  }

  var length: Double { last.isEmpty ? 0 : max(0, tree.total.advance + plan.outerLength(of: last)) }
  var span: Span { tree.total.followed(by: lastSpan) }

  var isLazy: Bool { mode.isLazy }
  var highestZIndex: Int { plan.anchors.reduce(plan.separatorInsets == nil ? 0 : 1) { max($0, $1.zIndex) } }

  var elementCount: Int { anchorCounts.reduce(plan.separatorInsets == nil ? itemCount : 2 * itemCount, +) }

  func makeSolver() -> GroupSolver { GroupSolver(plan: plan, floors: floors) }

  func solve(_ group: Int, with solver: inout GroupSolver) {
    // Packed cells are asked once, in the first slot that they are tried in, so their answers hold in any.
    let first = rows.start(ofGroup: group)
    let packs = plan.root.packs
    solver.solve(itemCount: itemCount - first) { [sizes] row, question in
      guard let size = sizes[first + row], packs || size.question == question else { return .unasked }
      return size
    }
    if group == groupCount - 1 { shorten(&solver.pieces) }
  }

  /// The pieces of a group in a stored block of the tree.
  func pieces(ofSummed group: Int, using solver: inout GroupSolver) -> [Piece] {
    if let pieces = largeGroups[group] { return pieces }
    solve(group, with: &solver)
    return solver.pieces
  }

  func solved(_ group: Int) -> [Piece] {
    var solver = makeSolver()
    solve(group, with: &solver)
    return solver.pieces
  }

  /// Rule 13. A group that fits its self-sizing cells is short already.
  private func shorten(_ pieces: inout [Piece]) {
    let axis = plan.axis
    let fitsCells = plan.root.selfSizing[axis] && plan.proposals.contains { $0.axes[axis] }
    let cellCount = pieces.cellCount
    let fullLength = template[0].box.size[axis]
    guard cellCount < rows.perGroup, !fitsCells, plan.reach(of: template.prefix(cells: cellCount)) < fullReach
    else { return }
    // Measured cells may reach further than the template's, but a group never grows (rule 26).
    let length = plan.grid.snapped(plan.reach(of: pieces) + fullLength - fullReach)
    pieces[0].box.size[axis] = min(fullLength, max(0, length))
  }

  /// An answer to the question of an earlier slot no longer counts.
  private func currentAnswer(ofRow row: Int) -> Answer? {
    plan.root.packs || sizes[row]?.question == question(ofRow: row) ? sizes[row]?.answer : nil
  }

  func report(to log: inout FaultLog) {
    if mode.isPastLimit {
      log.tooManyToMeasure(
        itemCount, consequence: plan.needsAllSizes ? "they keep their estimates" : "they are measured as they are shown"
      )
    }
    guard sawSenselessSize else { return }
    log.checkAnswers(of: sizes.storedIndices, at: { "items[\($0)]" }, currentAnswer(ofRow:))
    let shared = anchorSizes.shared
    log.checkAnswers(of: shared.indices, at: { "\(plan.kinds[plan.anchors[$0].kind])" }, { shared[$0].answer })
    for case (let kind, let sizes?) in zip(plan.kinds, anchorSizes.perItem) {
      log.checkAnswers(of: sizes.storedIndices, at: { "\(kind)[\($0)]" }, { sizes[$0]?.answer })
    }
  }
}
