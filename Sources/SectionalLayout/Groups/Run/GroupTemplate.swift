/// A full group at its estimates. Every group without a measurement is a copy of it, and sections share it.
final class GroupTemplate: Sendable {
  let plan: GroupPlan
  let floors: GroupSolver.Floors
  /// Where the items fill only a little of the group, the slots far past them are left off.
  let pieces: [Piece]
  let cellCount: Int
  /// The slots and anchored items.
  let elementCount: Int
  let questions: CellQuestions
  /// For each kind, where its items hang among the pieces.
  let anchorPlaces: [[AnchorPlace]]
  /// How far the cells reach.
  private let reach: Double

  init(plan: GroupPlan, floors: GroupSolver.Floors = GroupSolver.Floors(), itemCount: Int = 0) {
    var solver = GroupSolver(plan: plan, floors: floors)
    solver.solve(itemCount: .max) { _, _ in .unasked }
    let pieces = solver.pieces.prefix(cells: max(64, 2 * itemCount))
    self.plan = plan
    self.floors = floors
    self.pieces = pieces
    cellCount = solver.pieces.cellCount
    elementCount = solver.pieces.reduce(0) { $0 + 1 + plan.slots[$1.slot].anchors.count }
    let cells = pieces.filter { plan.question(of: $0) != nil }
    questions = CellQuestions(
      bySlot: cells.map { $0.answer == nil ? nil : plan.question(of: $0) }, proposals: plan.proposals, grid: plan.grid)
    anchorPlaces = plan.anchorPlaces(in: pieces)
    reach = plan.reach(of: solver.pieces)
  }

  /// Whether it has a piece for each slot that so many items fill.
  func serves(itemCount: Int) -> Bool { pieces.cellCount >= min(itemCount, cellCount) }

  func makeSolver() -> GroupSolver { GroupSolver(plan: plan, floors: floors) }

  /// Rule 13. A group that fits its self-sizing cells is short already.
  func shorten(last: inout [Piece]) {
    let axis = plan.axis
    guard last.cellCount < cellCount, !plan.fitsCells, plan.reach(of: pieces.prefix(cells: last.cellCount)) < reach
    else { return }
    // Measured cells may reach further than the template's, but a group never grows (rule 26).
    let fullLength = pieces[0].box.size[axis]
    let length = plan.grid.snapped(plan.reach(of: last) + fullLength - reach)
    last[0].box.size[axis] = min(fullLength, max(0, length))
  }
}
