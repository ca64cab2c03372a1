import Foundation

extension LayoutEdgeSpacing {
  mutating func dropNegatives() {
    for side in [\Self.top, \.leading, \.bottom, \.trailing] {
      self[keyPath: side].spacing = max(0, self[keyPath: side].spacing)
    }
  }
}

extension LayoutNode {
  /// The node with every negative inset, edge spacing and gap at 0, at all levels.
  var withoutNegativeSpacing: LayoutNode {
    var node = self
    node.slot.edgeSpacing.dropNegatives()
    for side in [\LayoutInsets.top, \.leading, \.bottom, \.trailing] {
      node.slot.contentInsets[keyPath: side] = max(0, slot.contentInsets[keyPath: side])
    }
    guard var group = node.group else { return node }
    group.interItemSpacing.spacing = max(0, group.interItemSpacing.spacing)
    group.content =
      switch group.content {
      case .subitems(let axis, let nodes): .subitems(axis, nodes.map(\.withoutNegativeSpacing))
      case .subitem(let axis, let child, let count): .subitem(axis, child.withoutNegativeSpacing, count: count)
      case .repeatingSubitem(let axis, let child, let count):
        .repeatingSubitem(axis, child.withoutNegativeSpacing, count: count)
      case .custom: group.content
      }
    return .group(group)
  }
}
