/// What a run of groups measures, and when.
struct MeasuringMode: Equatable, Sendable {
  /// Whether every cell is asked up front.
  var asksAllCells: Bool = false
  /// Whether some anchored items are asked one by one.
  var asksEachAnchor: Bool = false
  /// Whether every group has a block in the tree, and not only those with measurements.
  var isDense: Bool = false
  /// Whether some elements wait until they are asked for.
  var isLazy: Bool = false
  /// Whether there are too many items to measure up front.
  var isPastLimit: Bool = false
}

extension MeasuringMode {
  init(for run: GroupRun, measurer: Measurer) {
    let selfSizes = run.plan.hasSelfSizingCells
    let needsAll = run.plan.needsAllSizes
    let canAsk = selfSizes && measurer.item != nil
    let wantsAllCells = needsAll ? canAsk || !run.sizes.isEmpty : canAsk && !measurer.isLazy
    asksEachAnchor = run.anchorSizes.hasSizesPerItem
    let wantsDense = wantsAllCells || (asksEachAnchor && !measurer.isLazy)
    isPastLimit = wantsDense && run.itemCount > LayoutLimits.measuredItems
    isDense = wantsDense && !isPastLimit
    asksAllCells = wantsAllCells && isDense
    isLazy = (selfSizes && !needsAll && !asksAllCells) || (asksEachAnchor && !isDense)
  }
}
