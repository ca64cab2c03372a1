/// A run of nothing but cells, on which a ``BadgedRun`` can hang badges.
protocol BareRun: CellRun {
  /// The first cells, this many of them, and the last one have every size that there is.
  var sampleCount: Int { get }
  /// The number of cells at the start whose sizes an append leaves alone.
  var settledCount: Int { get }
}

/// Hangs the same supplementary items on every cell of a flow, a waterfall or a custom layout.
struct BadgedRun<Cells: BareRun>: CellRun {
  private var cells: Cells
  private var badges: [Badge]
  private let canvas: Canvas
  private var isPastLimit: Bool = false

  init(_ cells: Cells, badges items: [SupplementaryItem], canvas: Canvas, numbering: KindNumbering) {
    var numbering = numbering
    self.cells = cells
    self.canvas = canvas
    badges = items.map { item in
      let stride = items.filter { $0.elementKind == item.elementKind }.count
      return Badge(item, firstIndex: numbering.next(item.elementKind), indexStride: stride, canvas: canvas)
    }
  }

  var itemCount: Int { cells.itemCount }
  var length: Double { cells.length }
  var elementCount: Int { itemCount * (1 + badges.count) }
  var groupElementCount: Int { cells.groupElementCount + badges.count }
  var highestZIndex: Int { badges.reduce(0) { max($0, $1.anchor.zIndex) } }

  var span: Span {
    var span = cells.span
    guard itemCount > 0 else { return span }
    let offsets = badges.reduce(Interval(low: 0, high: 0)) { $0.union($1.offsets(along: canvas.axis)) }
    span.reach = Interval(low: span.reach.low + offsets.low, high: span.reach.high + offsets.high)
      .widened(by: canvas.grid.pixel)
    return span
  }

  mutating func apply(_ change: ItemCarryOver, measurer: Measurer) {
    let wantsEach = badges.map { $0.isSizedPerItem(by: measurer) }
    isPastLimit = wantsEach.contains(true) && change.newCount > LayoutLimits.measuredItems
    let sizesEach = wantsEach.map { $0 && !isPastLimit }
    let keepsSizes = measurer.keepsAnchoredSizes || !badges.contains { $0.anchor.layoutSize.isSelfSizing }
    var first = keepsSizes && change.isAppend && sizesEach == badges.map { $0.sizes != nil } ? cells.settledCount : 0
    let wasSampled = cells.sampleCount < first
    cells.apply(change, measurer: measurer)
    if wasSampled != (cells.sampleCount < first) { first = 0 }

    for index in badges.indices { badges[index].forget(from: first, sizesEach: sizesEach[index]) }
    let end = sizesEach.contains(true) ? itemCount : min(itemCount, max(first, cells.sampleCount))
    for row in first..<end { hangBadges(onRow: row, measurer: measurer) }
    if end < itemCount { hangBadges(onRow: itemCount - 1, measurer: measurer) }
  }

  func cell(at row: Int, projection: Projection) -> Part { cells.cell(at: row, projection: projection) }

  func proposal(forRow row: Int) -> SizeProposal { cells.proposal(forRow: row) }

  func collect(into query: inout ElementQuery) {
    guard itemCount > 0 else { return }
    query.add(badges: badges) { cells.collect(into: &$0) }
  }

  func attachment(ofKind kind: ElementKind, index: Int, projection: Projection) -> (LayoutElement, SizeProposal)? {
    for badge in badges where badge.kind == kind && index >= badge.firstIndex {
      let (row, rest) = (index - badge.firstIndex).quotientAndRemainder(dividingBy: badge.indexStride)
      guard rest == 0, row < itemCount else { continue }
      let cell = cells.cell(at: row, projection: projection).box
      let frame = projection.shown(badge.box(on: cell, row: row)).cgRect
      return (badge.element(onRow: row, frame: frame, section: nil), badge.proposal(on: cell))
    }
    return nil
  }

  func report(to log: inout FaultLog) {
    cells.report(to: &log)
    if isPastLimit { log.tooManyToMeasure(itemCount, consequence: "what hangs on them is sized as on the first") }
    for badge in badges where badge.sawSenselessSize {
      let sizes = badge.sizes ?? [badge.sharedSize]
      log.checkAnswers(
        of: sizes.indices, at: { "\(badge.kind)[\(badge.firstIndex + $0 * badge.indexStride)]" }, { sizes[$0].answer })
    }
  }

  private mutating func hangBadges(onRow row: Int, measurer: Measurer) {
    let cell = cells.cell(at: row, projection: Projection(grid: canvas.grid))
    for index in badges.indices { badges[index].hang(on: cell, measurer: measurer) }
  }
}
