import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

// Turns a solved group into cells, separators and anchored items.
extension GroupRun {
  /// Replaces `parts` with those of a group that starts at `offset`.
  ///
  /// A `group` of `nil` stands for any group that holds no measurement.
  func listParts(of pieces: [Piece], group: Int?, at offset: Double = 0, projection: Projection, in parts: inout [Part])
  {
    parts.removeAll(keepingCapacity: true)
    var indices: [Int] = []
    for tally in anchorTallies { indices.append(tally.start(ofGroup: group ?? 0)) }
    for piece in pieces {
      let isCell = plan.question(of: piece) != nil
      let anchors = plan.slots[piece.slot].anchors
      guard isCell || !anchors.isEmpty else { continue }
      let host = part(for: piece, inGroup: group ?? 0, at: offset, projection: projection)
      if isCell {
        parts.append(host)
        if let separator = separator(under: host) { parts.append(separator) }
      }
      for index in anchors {
        let anchor = plan.anchors[index]
        let size =
          group == nil
          ? anchorSizes.shared[index]
          : anchorSizes.size(ofAnchor: index, kind: anchor.kind, index: indices[anchor.kind])
        parts.append(part(forAnchor: index, index: indices[anchor.kind], size: size, on: host))
        indices[anchor.kind] += 1
      }
    }
  }

  /// A cell, or the container of what hangs on a group.
  func part(for piece: Piece, inGroup group: Int, at offset: Double, projection: Projection) -> Part {
    let box = plan.content(of: piece).moved(by: Vector(plan.axis, along: offset, across: 0))
    return Part(row: rows.start(ofGroup: group) + piece.row, box: projection.placed(box), answer: piece.answer)
  }

  func part(forAnchor anchor: Int, index: Int, size: MeasuredSize, on host: Part) -> Part {
    var part = host
    part.role = .anchored(anchor)
    part.index = index
    part.box = plan.anchors[anchor].box(on: host.box, measured: size, grid: plan.grid)
    part.answer = plan.anchors[anchor].layoutSize.isSelfSizing ? size.answer : nil
    return part
  }

  /// The last pixel of a list's row.
  func separator(under cell: Part) -> Part? {
    guard let insets = plan.separatorInsets else { return nil }
    var box = cell.box.inset(by: insets)
    box.origin[plan.axis] = box.end[plan.axis] - plan.grid.pixel
    box.size[plan.axis] = plan.grid.pixel
    let placed = Box(origin: plan.grid.nearest(box.origin), size: plan.grid.snapped(box.size))
    var part = Part(row: cell.row, box: placed, answer: nil)
    part.role = .separator
    return part
  }

  func element(for part: Part, frame: CGRect, section: Int?) -> LayoutElement {
    switch part.role {
    case .cell:
      return part.cellElement(frame: frame, section: section)
    case .separator:
      return LayoutElement(
        kind: .separator, section: section, item: plan.firstSeparatorIndex + part.row, frame: frame, zIndex: 1,
        category: .separator, anchorItem: part.row)
    case .anchored(let index):
      let anchor = plan.anchors[index]
      return LayoutElement(
        kind: plan.kinds[anchor.kind], section: section, item: plan.firstIndices[anchor.kind] + part.index,
        frame: frame, zIndex: anchor.zIndex, category: .anchored, anchorItem: part.row, isEstimated: part.isEstimated)
    }
  }

  /// What a separator or an anchored item is asked.
  func proposal(for part: Part) -> SizeProposal {
    guard case .anchored(let index) = part.role else {
      return SizeProposal(size: part.box.size, selfSizing: AxisSet(), room: part.hostSize)
    }
    let size = plan.anchors[index].layoutSize
    return SizeProposal(
      size: plan.grid.size(of: size, in: part.hostSize), selfSizing: size.selfSizingAxes,
      room: plan.room(in: part.hostSize))
  }
}
