import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

// Asks cells and anchored items for their sizes.
extension GroupRun {
  mutating func remeasure(row: Int, measurer: Measurer) {
    let group = rows.group(containing: row)
    if plan.needsAllSizes {
      apply(ItemCarryOver(replacing: row, of: itemCount), measurer: measurer)
    } else if ask(rows: CollectionOfOne(row), inGroup: group, again: true, measurer: measurer) {
      group < tree.count ? refresh(groups: CollectionOfOne(group)) : refreshLast()
    }
  }

  /// Each group is solved once, however many of its rows are asked.
  mutating func measureIfNeeded(rows waiting: [Int], measurer: Measurer) -> Bool {
    guard isLazy else { return false }
    var rest = waiting.prefix(max(0, LayoutLimits.measuredItems - sizes.storedCount))
    var changed: [Int] = []
    while let group = rest.first.map(rows.group(containing:)) {
      let batch = rest.prefix { rows.group(containing: $0) == group }
      if ask(rows: batch, inGroup: group, again: false, measurer: measurer) { changed.append(group) }
      rest = rest.dropFirst(batch.count)
    }
    refresh(groups: changed)
    if changed.contains(groupCount - 1) { refreshLast() }
    return !changed.isEmpty
  }

  /// Returns whether it asked any cell or anchored item.
  private mutating func ask(rows: some Sequence<Int>, inGroup group: Int, again: Bool, measurer: Measurer) -> Bool {
    var didAsk = false
    for row in rows where !plan.needsAllSizes { didAsk = askCell(row: row, again: again, measurer: measurer) || didAsk }
    guard anchorSizes.hasSizesPerItem else { return didAsk }
    // A cell's new size is a new question for what hangs on it and on its groups.
    return askAnchors(ofGroup: group, again: again || didAsk, measurer: measurer) || didAsk
  }

  private mutating func askCell(row: Int, again: Bool, measurer: Measurer) -> Bool {
    let stored = sizes[row]
    guard let question = question(ofRow: row) else {
      // The item may move back to a self-sizing slot, where an answer about its old content must not hold.
      if again && stored != nil { sizes.set(.unasked, at: row) }
      return false
    }
    let hasAnswered = stored?.answers(question) == true
    guard hasAnswered ? again : measurer.item != nil else { return false }
    ask(row: row, question: question, measurer: measurer)
    return true
  }

  /// The question for a cell that sizes itself, where all groups have the same slots.
  func question(ofRow row: Int) -> UInt16? {
    let piece = template.cell(at: row % rows.perGroup)
    return piece.answer == nil ? nil : plan.question(of: piece)
  }

  mutating func ask(row: Int, question: UInt16, measurer: Measurer) {
    let proposal = plan.proposals[Int(question)]
    let answer = measurer.item?(row, proposal)
    let size = MeasuredSize(answer, axes: proposal.axes, question: question, grid: plan.grid)
    sawSenselessSize = sawSenselessSize || size.answer == .senseless
    sizes.set(size, at: row)
  }

  /// Asks every cell of some rows that has not answered the question of its slot. All rows must have a stored size.
  mutating func askCells(in rowRanges: [Range<Int>], measurer: Measurer) {
    let questions = (0..<template.cellCount).map(question(ofRow:))
    for rows in rowRanges {
      var slot = rows.lowerBound % questions.count
      for row in rows {
        if let question = questions[slot], !sizes.dense[row].answers(question) {
          ask(row: row, question: question, measurer: measurer)
        }
        slot = slot + 1 == questions.count ? 0 : slot + 1
      }
    }
  }

  /// Asks each anchor whose items share one size, for its first item.
  mutating func askSharedAnchors(measurer: Measurer) {
    var waiting = Set(
      plan.anchors.indices.filter {
        plan.anchors[$0].layoutSize.isSelfSizing && anchorSizes.perItem[plan.anchors[$0].kind] == nil
      })
    // A packed row may come to hold children that do not fit at their estimates, and so are not in the template.
    for group in 0..<max(min(1, groupCount), rows.starts.count) where !waiting.isEmpty {
      for part in parts(of: rows.starts.isEmpty ? template : solved(group), group: group) where part.row < itemCount {
        guard case .anchored(let anchor) = part.role, waiting.remove(anchor) != nil else { continue }
        anchorSizes.shared[anchor] = ask(part, kind: plan.anchors[anchor].kind, measurer: measurer)
      }
    }
  }

  /// Asks the anchored items of a group that are sized one by one. Returns whether it asked any.
  @discardableResult
  mutating func askAnchors(ofGroup group: Int, again: Bool, measurer: Measurer) -> Bool {
    var didAsk = false
    for part in parts(of: solved(group), group: group) where part.answer != nil && (again || part.answer == .unasked) {
      guard case .anchored(let anchor) = part.role else { continue }
      let kind = plan.anchors[anchor].kind
      guard anchorSizes.perItem[kind] != nil else { continue }
      let size = ask(part, kind: kind, measurer: measurer)
      anchorSizes.perItem[kind]?.set(size, at: part.index)
      didAsk = true
    }
    return didAsk
  }

  private func parts(of pieces: [Piece], group: Int) -> [Part] {
    var parts: [Part] = []
    listParts(of: pieces, group: group, projection: Projection(grid: plan.grid), in: &parts)
    return parts
  }

  private mutating func ask(_ part: Part, kind: Int, measurer: Measurer) -> MeasuredSize {
    let index = plan.firstIndices[kind] + part.index
    let proposal = proposal(for: part)
    let answer = measurer.supplementary(plan.kinds[kind], index, part.row, proposal)
    let size = MeasuredSize(answer, axes: proposal.axes, grid: plan.grid)
    sawSenselessSize = sawSenselessSize || size.answer == .senseless
    return size
  }
}
