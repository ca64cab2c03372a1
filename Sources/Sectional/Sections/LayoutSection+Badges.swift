extension LayoutSection {
  /// Hangs `badge` on every cell: on the items of a group, or where there are none, on the section.
  mutating func attachToEveryItem(_ badge: SupplementaryItem) {
    guard case .group(let group) = arrangement, !group.content.children.isEmpty else {
      return supplementaryItems.append(badge)
    }
    arrangement = .group(group.attachingToEveryItem(badge))
  }
}

extension LayoutGroup {
  fileprivate func attachingToEveryItem(_ badge: SupplementaryItem) -> LayoutGroup {
    mappingChildren { node in
      if let group = node.group { return .group(group.attachingToEveryItem(badge)) }
      var item = node.slot
      item.supplementaryItems.append(badge)
      return .item(item)
    }
  }
}
