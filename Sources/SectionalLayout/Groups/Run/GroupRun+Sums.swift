// Keeps the tree of sums, and the last group beside it, up to date.
extension GroupRun {
  /// Sums the groups from `first` on. In a sparse tree, the ones before it must be all that it had.
  mutating func sumGroups(from first: Int) {
    if first == 0 {
      var parts: [Part] = []
      let uniform = span(of: template, group: nil, using: &parts)
      tree = SpanTree(blockSize: max(1, (plainRows == nil ? 6 : 32) / rows.perGroup), uniform: uniform)
      largeGroups = [:]
    }
    let firstBlock = tree.resize(to: max(0, groupCount - 1), firstChanged: first)
    if mode.isDense {
      let blocks = sum(blocks: firstBlock..<tree.blockCount)
      tree.replaceBlocks(from: firstBlock, with: blocks)
    } else if !sizes.isEmpty {
      refresh(groups: firstBlock > 0 ? [first - 1, first] : sizes.storedIndices.map(rows.group(containing:)))
    }
    refreshLast()
  }

  /// Sums anew the blocks of some groups, which are in ascending order. It leaves the last group alone.
  mutating func refresh(groups: some Sequence<Int>) {
    var block = -1
    for group in groups where group < tree.count && group / tree.blockSize != block {
      block = group / tree.blockSize
      let span =
        plainRows?.span(of: tree.entries(ofBlock: block), sizes: sizes) ?? sum(blocks: block..<block + 1)[0]
      tree.set(span, forBlock: block)
    }
  }

  mutating func refreshLast() {
    var parts: [Part] = []
    last = groupCount > 0 ? solved(groupCount - 1).prefix(cells: itemCount) : []
    lastSpan = last.isEmpty ? Span() : span(of: last, group: groupCount - 1, using: &parts)
    anchorCounts = zip(anchorTallies, plan.anchorPlaces(in: last)).map {
      last.isEmpty ? 0 : $0.start(ofGroup: groupCount - 1) + $1.count
    }
  }

  private mutating func sum(blocks: Range<Int>) -> [Span] {
    if let plainRows { return blocks.map { plainRows.span(of: tree.entries(ofBlock: $0), sizes: sizes) } }
    var solver = makeSolver()
    var parts: [Part] = []
    return blocks.map { block in
      tree.entries(ofBlock: block).reduce(Span()) { sum, group in
        solve(group, with: &solver)
        if solver.pieces.cellCount > 32 {
          largeGroups[group] = solver.pieces
        } else if !largeGroups.isEmpty {
          largeGroups[group] = nil
        }
        return sum.followed(by: span(of: solver.pieces, group: group, using: &parts))
      }
    }
  }

  private func span(of pieces: [Piece], group: Int?, using parts: inout [Part]) -> Span {
    let cross = plan.axis.crossed
    var span = Span(advance: plan.advance(of: pieces), traits: Span.Traits(breadth: plan.breadth(of: pieces)))
    listParts(of: pieces, group: group, projection: Projection(grid: plan.grid), in: &parts)
    for part in parts {
      span.reach = span.reach.union(part.box[plan.axis])
      span.traits.crossReach = span.traits.crossReach.union(part.box[cross])
      span.traits.hasUnasked = span.traits.hasUnasked || part.answer == .unasked
    }
    return span
  }
}
