// Finds one group or element.
extension GroupRun {
  /// A group's pieces, and where it starts.
  /// - Complexity: O(log n).
  func locate(_ group: Int) -> (pieces: [Piece], offset: Double) {
    guard group < tree.count else { return (last, tree.total.advance) }
    let stretch = tree.stretch(containing: group)
    if stretch.isUniform { return (template, offset(ofUniform: group, in: stretch)) }
    var solver = makeSolver()
    var offset = stretch.offset
    for earlier in stretch.entries.lowerBound..<group {
      offset += plan.advance(of: pieces(ofSummed: earlier, using: &solver))
    }
    return (pieces(ofSummed: group, using: &solver), offset)
  }

  func offset(ofUniform group: Int, in stretch: SpanTree.Stretch) -> Double {
    stretch.offset + Double(group - stretch.entries.lowerBound) * tree.uniform.advance
  }

  func cell(at row: Int, projection: Projection) -> Part {
    let group = rows.group(containing: row)
    if let plainRows, group < tree.count, case let stretch = tree.stretch(containing: group), !stretch.isUniform {
      let offset = stretch.offset + plainRows.span(of: stretch.entries.lowerBound..<group, sizes: sizes).advance
      let column = row - rows.start(ofGroup: group)
      return plainRows.cell(column, inGroup: group, at: offset, sizes: sizes, projection: projection)
    }
    let (pieces, offset) = locate(group)
    let piece = pieces.cell(at: row - rows.start(ofGroup: group))
    return part(for: piece, inGroup: group, at: offset, projection: projection)
  }

  func proposal(forRow row: Int) -> SizeProposal {
    let group = rows.group(containing: row)
    let pieces = rows.starts.isEmpty ? template : locate(group).pieces
    return plan.proposals[Int(plan.question(of: pieces.cell(at: row - rows.start(ofGroup: group))) ?? 0)]
  }

  func attachment(ofKind kind: ElementKind, index: Int, projection: Projection) -> (LayoutElement, SizeProposal)? {
    var part: Part?
    if let known = plan.kindIndices[kind], index >= plan.firstIndices[known] {
      part = anchored(ofKind: known, index: index - plan.firstIndices[known], projection: projection)
    } else if kind == .separator, index >= plan.firstSeparatorIndex, index - plan.firstSeparatorIndex < itemCount {
      part = separator(under: cell(at: index - plan.firstSeparatorIndex, projection: projection))
    }
    return part.map { (element(for: $0, frame: projection.shown($0.box).cgRect, section: nil), proposal(for: $0)) }
  }

  private func anchored(ofKind kind: Int, index: Int, projection: Projection) -> Part? {
    guard index < anchorCounts[kind] else { return nil }
    let group = anchorTallies[kind].group(containing: index)
    let (pieces, offset) = locate(group)
    let places = rows.starts.isEmpty ? anchorPlaces[kind] : plan.anchorPlaces(in: pieces)[kind]
    let place = places[index - anchorTallies[kind].start(ofGroup: group)]
    let host = part(for: pieces[place.piece], inGroup: group, at: offset, projection: projection)
    let size = anchorSizes.size(ofAnchor: place.anchor, kind: kind, index: index)
    return part(forAnchor: place.anchor, index: index, size: size, on: host)
  }

  func groups(around position: Double) -> [GroupExtent] {
    let next = (0..<groupCount).bisect { locate($0).offset > position }
    return (max(0, next - 2)..<min(groupCount, next + 1)).map(extent(ofGroup:))
  }

  var endGroups: (first: GroupExtent, last: GroupExtent)? {
    groupCount > 0 ? (extent(ofGroup: 0), extent(ofGroup: groupCount - 1)) : nil
  }

  private func extent(ofGroup group: Int) -> GroupExtent {
    let (pieces, offset) = locate(group)
    let box = pieces[0].box
    return GroupExtent(start: offset, middle: offset + box.origin[plan.axis] + box.size[plan.axis] / 2)
  }
}
