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
    if !node.attributes.faults.isEmpty { faults += node.attributes.faults.map { (index, $0) } }
    if node.attributes.width.isContradictory {
      reportContradiction(in: node.attributes.width, on: .horizontal, at: index)
    }
    if node.attributes.height.isContradictory {
      reportContradiction(in: node.attributes.height, on: .vertical, at: index)
    }
    if node.attributes.hugging != nil || node.attributes.resistance != nil, !isInStack(index) {
      let name = node.attributes.hugging != nil ? "hugging" : "resistance"
      report(.ignored(name, "Priorities decide between the parts of a row or a column.", cure: "Remove it."), at: index)
    }
    if node.dependsOnContext { checkContext(of: node, at: index) }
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

  @inline(never) private mutating func checkContext(of node: PartNode, at index: Int) {
    let part = node.attributes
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

    if part.width.overridesNatural || part.height.overridesNatural {
      let name = part.width.overridesNatural ? "naturalWidth" : "naturalHeight"
      report(.ignored(name, "The part has a fixed length on that axis.", cure: "Remove one of them."), at: index)
    }
    if part.truncation != nil, part.lineLimit == nil {
      report(.ignored("truncation", "Only a text with a line limit is truncated.", cure: "Add lineLimit."), at: index)
    }
  }

  private func isInStack(_ index: Int) -> Bool {
    let parent = slots[index].parent
    return parent >= 0 && (slots[parent].stackAxis != nil || isInStack(parent))
  }
}

extension LengthRules {
  fileprivate var overridesNatural: Bool { fixed != nil && natural != nil }

  fileprivate var isContradictory: Bool {
    let greatest = fixed ?? maximum
    return minimum > greatest || greatest > maximum || startPadding + endPadding > greatest
  }
}

extension PartNode {
  fileprivate var dependsOnContext: Bool {
    attributes.aspectRatio != nil && attributes.width.fixed != nil || attributes.overlayAlignment != nil
      || attributes.offset != nil || attributes.truncation != nil || attributes.width.overridesNatural
      || attributes.height.overridesNatural
  }
}
