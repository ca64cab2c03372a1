extension LayoutGroup {
  /// The same group with each of its children replaced, in order. A custom group has none.
  package func mappingChildren(_ transform: (LayoutNode) -> LayoutNode) -> LayoutGroup {
    let mapped: Content
    switch content {
    case .subitems(let axis, let nodes): mapped = .subitems(axis, nodes.map(transform))
    case .subitem(let axis, let node, let count): mapped = .subitem(axis, transform(node), count: count)
    case .repeatingSubitem(let axis, let node, let count):
      mapped = .repeatingSubitem(axis, transform(node), count: count)
    case .custom: return self
    }
    var group = LayoutGroup(layoutSize: layoutSize, content: mapped)
    group.contentInsets = contentInsets
    group.edgeSpacing = edgeSpacing
    group.supplementaryItems = supplementaryItems
    group.interItemSpacing = interItemSpacing
    return group
  }
}
