import SectionalLayout

// Finds what contradicts itself or has no effect.
extension ContentSolver {
  var diagnostics: [CollectionDiagnostic] {
    guard !faults.isEmpty else { return [] }
    var seen = Set<CollectionDiagnostic>()
    return faults.map { $0.fault.diagnostic(at: path(of: $0.index), id: slots[$0.index].node.attributes.id) }
      .filter { seen.insert($0).inserted }
  }

  @inline(never) mutating func report(_ fault: PartFault, at index: Int) { faults.append((index, fault)) }

  /// Such as `body.row[1].column[0]`, as in a screen file.
  private func path(of index: Int) -> String {
    let parent = slots[index].parent
    return parent < 0
      ? PartKind.rootPath : slots[parent].kind.path(from: path(of: parent), toChild: slots[index].position)
  }

  /// Checks what can be told from the part and its parent alone.
  @inline(__always) mutating func checkStatements(of node: PartNode, at index: Int) {
    for fault in node.attributes.faults { report(fault, at: index) }
    if node.attributes.width.isContradictory {
      reportContradiction(in: node.attributes.width, on: .horizontal, at: index)
    }
    if node.attributes.height.isContradictory {
      reportContradiction(in: node.attributes.height, on: .vertical, at: index)
    }
    if node.attributes.dependsOnContext { checkContext(of: node.attributes, at: index) }
  }

  private mutating func reportContradiction(in rules: LengthRules, on axis: Axis, at index: Int) {
    let name = axis.lengthName
    let cause =
      if rules.minimum > rules.maximum {
        "The least \(name) is more than the greatest, and wins."
      } else if let fixed = rules.fixed, !(rules.minimum...rules.maximum).contains(fixed) {
        "The \(name) lies outside its own bounds, and wins."
      } else {
        "The padding is more than the \(name), which leaves no room for content."
      }
    report(.conflict(name, cause), at: index)
  }

  @inline(never) private mutating func checkContext(of part: PartAttributes, at index: Int) {
    let parent = slots[index].parent
    if let ratio = part.aspectRatio, let width = part.width.fixed, let height = part.height.fixed,
      abs(width / ratio - height) > 0.5, abs(height * ratio - width) > 0.5
    {
      report(.conflict("aspectRatio", "The width and the height have another ratio, and win."), at: index)
    }
    if parent < 0 || slots[parent].kind != .overlay || index == parent + 1 {
      let reason = "It places a part over the first one of an overlay."
      if part.overlayAlignment != nil { report(.ignored("overlayAlignment", reason, cure: "Remove it."), at: index) }
      if part.offset != nil { report(.ignored("offset", reason, cure: "Use padding instead."), at: index) }
    }
    if part.hugging != nil || part.resistance != nil, !isInStack(index) {
      let name = part.hugging != nil ? "hugging" : "resistance"
      report(.ignored(name, "Priorities decide between the parts of a row or a column.", cure: "Remove it."), at: index)
    }
    for (name, rules) in [("naturalWidth", part.width), ("naturalHeight", part.height)] where rules.overridesNatural {
      report(.ignored(name, "The part has a fixed length on that axis.", cure: "Remove one of them."), at: index)
    }
    if part.truncation != nil, part.lineLimit == nil {
      report(.ignored("truncation", "Only a text with a line limit is truncated.", cure: "Add lineLimit."), at: index)
    }
  }

  private func isInStack(_ index: Int) -> Bool {
    sequence(first: slots[index].parent) { slots[$0].parent }.prefix { $0 >= 0 }.contains { slots[$0].stackAxis != nil }
  }

  mutating func checkRoot(fills length: Double, on axis: Axis) {
    let node = slots[0].node
    let stated = Extent(
      axis == .horizontal ? node.attributes.width : node.attributes.height, hugging: nil, resistance: nil)
    guard abs(stated.clamped(length) - length) > environment.pixel else { return }
    let cause =
      "The layout fixes the cell's \(axis.lengthName) at \(PartFault.text(length)), which wins over the part's own."
    report(.conflict(axis.lengthName, cause), at: 0)
  }

  mutating func checkEqualLengths(in index: Int, on axis: Axis) {
    let extents = extents(on: axis)
    let length = extents[index + 1].length
    guard children(of: index).contains(where: { abs(extents[$0].length - length) > 0.5 }) else { return }
    report(
      .conflict("distribution", "The parts should be equal, but their own \(axis.lengthName)s differ, and win."),
      at: index)
  }

  /// Checks a part that has its frame.
  mutating func checkPlaced(_ index: Int) {
    switch slots[index].kind {
    case .image, .custom:
      let lacksWidth = widths[index].length == 0 && !widths[index].hasNatural
      guard lacksWidth || heights[index].length == 0 && !heights[index].hasNatural else { return }
      let cause =
        "It has no \(lacksWidth ? "width" : "height"), so it does not show. A size is never read from a picture or a view."
      report(
        PartFault(code: .invalidSize, cause: cause, cure: "State its size, or one side and an aspect ratio."), at: index
      )
    case .spacer:
      let parent = slots[index].parent
      guard parent < 0 || slots[parent].stackAxis == nil, !widths[index].isFixed, !heights[index].isFixed else {
        return
      }
      report(.ignored(nil, "A spacer takes what is spare in a row or a column.", cure: "Remove it."), at: index)
    case .row, .column: checkSpacers(in: index)
    default: break
    }
  }

  /// Two spacers do not share what is spare, as people who know SwiftUI would expect.
  private mutating func checkSpacers(in index: Int) {
    guard let axis = slots[index].stackAxis else { return }
    let extents = extents(on: axis)
    var isSpareTaken = false
    for child in children(of: index) where slots[child].kind == .spacer && extents[child].takesSpare {
      switch slots[index].arrangement.distribution {
      case .equalSpacing where extents[child].length == 0, .equalCentering where extents[child].length == 0:
        report(.ignored(nil, "The gaps take what is spare.", cure: "Use the distribution fill."), at: child)
      case .fill where isSpareTaken && extents[child].natural == 0:
        let cure = "To centre parts, put them in a container whose alignment is center."
        report(.ignored(nil, "The first spacer takes all that is spare.", cure: cure), at: child)
      default: break
      }
      isSpareTaken = isSpareTaken || extents[child].maximum == LengthRules.longest
    }
  }
}

extension LengthRules {
  fileprivate var overridesNatural: Bool { fixed != nil && natural != nil }

  fileprivate var isContradictory: Bool {
    let greatest = fixed ?? maximum
    return minimum > greatest || greatest > maximum || startPadding + endPadding > greatest
  }
}

extension PartAttributes {
  fileprivate var dependsOnContext: Bool {
    aspectRatio != nil && width.fixed != nil || overlayAlignment != nil || offset != nil || hugging != nil
      || resistance != nil || truncation != nil || width.overridesNatural || height.overridesNatural
  }
}
