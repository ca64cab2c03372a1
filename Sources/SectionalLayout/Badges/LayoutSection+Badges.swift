extension LayoutSection {
  /// Hands the section's `supplementaryItems` to each item of its group, where UIKit expects them.
  ///
  /// They stay with the section if some cells have no item: in a custom group and in the other arrangements.
  package mutating func moveSupplementaryItemsToItems() {
    guard !supplementaryItems.isEmpty, case .group(let group) = arrangement, !group.holdsCustomFrames else { return }
    arrangement = .group(group.addingToEveryItem(supplementaryItems))
    supplementaryItems = []
  }
}

extension LayoutGroup {
  fileprivate var holdsCustomFrames: Bool {
    if case .custom = content { true } else { content.children.contains { $0.group?.holdsCustomFrames == true } }
  }

  fileprivate func addingToEveryItem(_ badges: [SupplementaryItem]) -> LayoutGroup {
    mappingChildren { node in
      if let group = node.group { return .group(group.addingToEveryItem(badges)) }
      var item = node.slot
      item.supplementaryItems += badges
      return .item(item)
    }
  }
}
