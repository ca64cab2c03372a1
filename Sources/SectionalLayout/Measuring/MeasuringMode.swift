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
  init(plan: GroupPlan, itemCount: Int, hasSizes: Bool, asksEachAnchor: Bool, measurer: Measurer) {
    let selfSizes = plan.hasSelfSizingCells
    let needsAll = plan.needsAllSizes
    let canAsk = selfSizes && measurer.item != nil
    let wantsAllCells = needsAll ? canAsk || hasSizes : canAsk && !measurer.isLazy
    let wantsDense = wantsAllCells || (asksEachAnchor && !measurer.isLazy)
    self.asksEachAnchor = asksEachAnchor
    isPastLimit = wantsDense && itemCount > LayoutLimits.measuredItems
    isDense = wantsDense && !isPastLimit
    asksAllCells = wantsAllCells && isDense
    isLazy = (selfSizes && !needsAll && !asksAllCells) || (asksEachAnchor && !isDense)
  }

  /// For cells that all size themselves, none of which depends on another.
  init(itemCount: Int, measurer: Measurer) {
    let wantsAllCells = measurer.item != nil && !measurer.isLazy
    isPastLimit = wantsAllCells && itemCount > LayoutLimits.measuredItems
    isDense = wantsAllCells && !isPastLimit
    asksAllCells = isDense
    isLazy = !isDense
  }
}
