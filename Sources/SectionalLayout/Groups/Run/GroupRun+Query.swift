// Finds the elements in a rectangle.
extension GroupRun {
  func collect(into query: inout ElementQuery) {
    let window = query.window(along: plan.axis)
    var parts: [Part] = []
    for stretch in tree.stretches(overlapping: window, onlyUnasked: query.seeksUnasked) {
      guard query.wantsMore else { break }
      if stretch.isUniform {
        for groups in uniformGroups(in: stretch, for: query) {
          for group in groups {
            guard query.wantsMore else { return }
            add(template, group: group, at: offset(ofUniform: group, in: stretch), using: &parts, to: &query)
          }
        }
      } else if let plainRows {
        collect(plainRows, in: stretch, window: window, into: &query)
      } else {
        var solver = makeSolver()
        var offset = stretch.offset
        for group in stretch.entries {
          let pieces = pieces(ofSummed: group, using: &solver)
          add(pieces, group: group, at: offset, using: &parts, to: &query)
          offset += plan.advance(of: pieces)
        }
      }
    }
    let offset = tree.total.advance
    guard lastSpan.reach.moved(by: offset).overlaps(window) else { return }
    add(last, group: groupCount - 1, at: offset, using: &parts, to: &query)
  }

  /// The groups of a uniform stretch that the query may see, ascending.
  private func uniformGroups(in stretch: SpanTree.Stretch, for query: ElementQuery) -> [Range<Int>] {
    let axis = plan.axis
    let step = tree.uniform.advance
    let window = query.window(along: axis).moved(by: -stretch.offset)
    let candidates = tree.uniform.reach.copies(stretch.entries, step: step, overlapping: window)
    guard candidates.count > 256 else { return [candidates] }

    // Most of very many candidates may miss, as beside a column or between a cell and its far-flung badge. Going by
    // each part's own reach keeps the work in step with what is found.
    var parts: [Part] = []
    listParts(of: template, group: nil, projection: query.projection, in: &parts)
    let reaches =
      parts
      .filter { query.sees($0.box, along: axis.crossed) && (!query.seeksUnasked || $0.answer == .unasked) }
      .map {
        $0.box[axis].moved(by: -query.projection.origin[axis]).copies(stretch.entries, step: step, overlapping: window)
      }
    var done = 0
    return reaches.sorted { $0.lowerBound < $1.lowerBound }.compactMap { groups in
      defer { done = max(done, groups.upperBound) }
      return groups.upperBound > done ? max(done, groups.lowerBound)..<groups.upperBound : nil
    }
  }

  private func collect(
    _ plainRows: PlainRows, in stretch: SpanTree.Stretch, window: Interval, into query: inout ElementQuery
  ) {
    var offset = stretch.offset
    for group in stretch.entries {
      guard offset + plainRows.lead < window.high else { return }
      let length = plainRows.length(ofGroup: group, sizes: sizes)
      if offset + plainRows.lead + length > window.low {
        for column in plainRows.columns.indices {
          let cell = plainRows.cell(
            column, inGroup: group, at: offset, sizes: sizes, projection: query.projection)
          query.add(cell: cell)
          if plan.separatorInsets != nil, let separator = separator(under: cell) { add(separator, to: &query) }
        }
      }
      offset += plainRows.advance(length: length)
    }
  }

  private func add(
    _ pieces: [Piece], group: Int, at offset: Double, using parts: inout [Part], to query: inout ElementQuery
  ) {
    listParts(of: pieces, group: group, at: offset, projection: query.projection, in: &parts)
    for part in parts { add(part, to: &query) }
  }

  private func add(_ part: Part, to query: inout ElementQuery) {
    query.add(part) { element(for: part, frame: $0, section: $1) }
  }
}
