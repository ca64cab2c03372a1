// Brings the groups up to date with a change of items.
extension GroupRun {
  mutating func apply(_ change: ItemCarryOver, measurer: Measurer) {
    let oldMode = mode
    let oldSharedSizes = anchorSizes.shared
    let oldGroupCount = groupCount
    itemCount = change.newCount
    anchorSizes = AnchorSizes(plan: plan, kindsSizedPerItem: measurer.kindsSizedPerItem)
    mode = MeasuringMode(for: self, measurer: measurer)

    // Which question a packed cell gets depends on all cells before it.
    let questionsMayChange = plan.root.packs && plan.proposals.count > 1
    if plan.needsAllSizes && (questionsMayChange || !mode.asksAllCells) { sizes = SparseArray() }
    sizes.apply(change, filler: mode.asksAllCells ? .unasked : nil)
    if template.isEmpty || template.cellCount < min(itemCount, rows.perGroup) || plan.needsAllSizes {
      floors = GroupSolver.Floors()
      makeTemplate()
    }
    if mode.asksAllCells && !plan.root.packs {
      let unchecked = (oldMode.asksAllCells ? change.stableCount : 0)..<itemCount
      askCells(
        in: oldMode.asksAllCells && plan.proposals.count == 1 ? change.freshRows : [unchecked], measurer: measurer)
    }
    divideIntoGroups(measurer: measurer)
    if !plan.root.uniform.isEmpty { raiseFloors(measurer: measurer) }
    askSharedAnchors(measurer: measurer)
    if mode.isDense && mode.asksEachAnchor {
      for group in 0..<groupCount { askAnchors(ofGroup: group, again: true, measurer: measurer) }
    }

    let keepsSums =
      mode == oldMode && !mode.asksEachAnchor && !plan.needsAllSizes && anchorSizes.shared == oldSharedSizes
      && (mode.isDense || change.isAppend)
    sumGroups(from: keepsSums ? max(0, min(change.stableCount / rows.perGroup, oldGroupCount - 1, groupCount - 1)) : 0)
  }

  private mutating func makeTemplate() {
    var solver = makeSolver()
    solver.solve(itemCount: .max) { _, _ in .unasked }
    template = solver.pieces.prefix(cells: max(64, 2 * itemCount))
    fullReach = plan.reach(of: solver.pieces)
    groupElementCount = solver.pieces.reduce(0) { $0 + 1 + plan.slots[$1.slot].anchors.count }
    plainRows = PlainRows(plan: plan, template: solver.pieces)
    rows = Tally(perGroup: solver.pieces.cellCount)
    anchorPlaces = plan.anchorPlaces(in: template)
    anchorTallies = anchorPlaces.map { Tally(perGroup: $0.count) }
  }

  private mutating func divideIntoGroups(measurer: Measurer) {
    guard plan.root.packs, !sizes.isEmpty else {
      groupCount = (itemCount + rows.perGroup - 1) / rows.perGroup
      return
    }
    var solver = makeSolver()
    var first = 0
    var anchorsBefore = plan.kinds.map { _ in 0 }
    rows.starts = []
    for kind in anchorTallies.indices { anchorTallies[kind].starts = [] }
    while first < itemCount {
      solver.solve(itemCount: itemCount - first) { row, question in
        if sizes.dense[first + row].answer == .unasked { ask(row: first + row, question: question, measurer: measurer) }
        return sizes.dense[first + row]
      }
      rows.starts.append(first)
      first += solver.pieces.cellCount
      for (kind, places) in plan.anchorPlaces(in: solver.pieces).enumerated() {
        anchorTallies[kind].starts.append(anchorsBefore[kind])
        anchorsBefore[kind] += places.count
      }
    }
    groupCount = rows.starts.count
  }

  /// Rule 3: uniform cells grow to the section's largest, and then so do the groups.
  private mutating func raiseFloors(measurer: Measurer) {
    func largest(_ size: (Piece) -> Vector) -> Vector {
      var solver = makeSolver()
      var result: Vector = .zero
      for group in 0..<(sizes.isEmpty ? min(1, groupCount) : groupCount) {
        solve(group, with: &solver)
        result = solver.pieces.reduce(result) { $0.atLeast(size($1)) }
      }
      return plan.root.uniform.pick(result, else: .zero)
    }
    floors.cell = largest { $0.answer == nil ? .zero : plan.slots[$0.slot].uniform.pick($0.box.size, else: .zero) }
    makeTemplate()
    divideIntoGroups(measurer: measurer)
    floors.group = largest { $0.slot == plan.slots.count - 1 ? $0.box.size : .zero }
    makeTemplate()
    divideIntoGroups(measurer: measurer)
  }
}
