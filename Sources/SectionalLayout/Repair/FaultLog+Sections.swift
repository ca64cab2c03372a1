import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

extension FaultLog {
  mutating func repair(_ section: inout LayoutSection) {
    repair(&section.contentInsets, at: "contentInsets")
    repair(distance: &section.interGroupSpacing, at: "interGroupSpacing")
    repair(&section.boundarySupplementaryItems)
    repair(&section.supplementaryItems, at: "supplementaryItems")
    for index in section.decorationItems.indices {
      repair(&section.decorationItems[index].elementKind, at: "decorationItems[\(index)]")
      repair(&section.decorationItems[index].contentInsets, at: "decorationItems[\(index)].contentInsets")
    }
    checkUnique(section.decorationItems.map(\.elementKind), at: "decorationItems")

    switch section.arrangement {
    case .group(var group):
      repair(&group, at: "group")
      section.arrangement = .group(group)
      section.moveSupplementaryItemsToItems()
      return
    case .flow(var flow):
      repair(&flow.itemSize, at: "flow.itemSize")
      repair(distance: &flow.lineSpacing, at: "flow.lineSpacing")
      repair(distance: &flow.interItemSpacing, at: "flow.interItemSpacing")
      section.arrangement = .flow(flow)
      ignoreGroupSpacing(of: &section, instead: "the flow's lineSpacing")
    case .waterfall(var waterfall):
      repair(count: &waterfall.columns, within: 1...LayoutLimits.slotsInGroup, at: "waterfall.columns")
      repair(distance: &waterfall.columnSpacing, at: "waterfall.columnSpacing")
      repair(distance: &waterfall.interItemSpacing, at: "waterfall.interItemSpacing")
      section.arrangement = .waterfall(waterfall)
      ignoreGroupSpacing(of: &section, instead: "the waterfall's interItemSpacing")
    case .list(var list):
      repair(length: &list.estimatedRowHeight, fallback: Self.fallbackLength, at: "list.estimatedRowHeight")
      repair(&list.separatorInsets, at: "list.separatorInsets")
      section.arrangement = .list(list)
    }
    if section.orthogonalScrollingBehavior != .none {
      warning(
        .ignoredSetting, at: "orthogonalScrollingBehavior", "Only a section of groups scrolls orthogonally.",
        cure: "Describe the section with a group, or remove the setting.")
      section.orthogonalScrollingBehavior = .none
    }
  }

  mutating func repair(_ items: inout [BoundaryItem]) {
    for index in items.indices {
      repair(&items[index].elementKind, at: "boundaryItems[\(index)]")
      repair(&items[index].layoutSize, mayVanish: true, at: "boundaryItems[\(index)]")
      repair(&items[index].absoluteOffset, at: "boundaryItems[\(index)].absoluteOffset")
    }
    checkUnique(items.map(\.elementKind), at: "boundaryItems")
  }

  mutating func repair(_ kind: inout ElementKind, at path: @autoclosure () -> String) {
    guard kind == .cell else { return }
    kind = "supplementary-cell"
    warning(
      .duplicateKind, at: "\(path()).kind", "The kind \"cell\" belongs to cells, so this one is called \"\(kind)\".",
      cure: "Choose another name.")
  }

  private mutating func checkUnique(_ kinds: [ElementKind], at path: String) {
    guard kinds.count > 1 else { return }
    var counts: [ElementKind: Int] = [:]
    for (index, kind) in kinds.enumerated() {
      counts[kind, default: 0] += 1
      guard counts[kind] == 2 else { continue }
      error(
        .duplicateKind, at: "\(path)[\(index)].kind",
        "An earlier item has the kind \(kind.rawValue.debugDescription) too, so UIKit would throw.",
        cure: "Give each item a kind of its own.")
    }
  }

  private mutating func ignoreGroupSpacing(of section: inout LayoutSection, instead: String) {
    guard section.interGroupSpacing != 0 else { return }
    warning(.ignoredSetting, at: "interGroupSpacing", "This section has no groups.", cure: "Set \(instead) instead.")
    section.interGroupSpacing = 0
  }
}
