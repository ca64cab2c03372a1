import SectionalLayout

// Finds the faults that show only once lengths are known.
extension ContentSolver {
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
