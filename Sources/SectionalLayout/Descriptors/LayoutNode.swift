/// A child of a group.
///
/// Items are boxed too. Held inline, they would swell the stack frame of every walk down nested groups.
package indirect enum LayoutNode: Equatable, Sendable {
  case item(LayoutItem)
  case group(LayoutGroup)

  package init(_ subitem: any LayoutSubitem) {
    if let group = subitem as? LayoutGroup {
      self = .group(group)
    } else {
      self = .item(LayoutItem(slotOf: subitem))
    }
  }

  /// The size, insets, edge spacing and anchored items, which items and groups have alike.
  package var slot: LayoutItem {
    get {
      switch self {
      case .item(let item): item
      case .group(let group): LayoutItem(slotOf: group)
      }
    }
    set {
      guard var group else {
        self = .item(newValue)
        return
      }
      group.layoutSize = newValue.layoutSize
      group.contentInsets = newValue.contentInsets
      group.edgeSpacing = newValue.edgeSpacing
      group.supplementaryItems = newValue.supplementaryItems
      self = .group(group)
    }
  }

  /// The group, if this child is one.
  package var group: LayoutGroup? {
    if case .group(let group) = self { group } else { nil }
  }
}

extension LayoutItem {
  init(slotOf subitem: some LayoutSubitem) {
    self.init(
      layoutSize: subitem.layoutSize, supplementaryItems: subitem.supplementaryItems,
      contentInsets: subitem.contentInsets, edgeSpacing: subitem.edgeSpacing)
  }
}
