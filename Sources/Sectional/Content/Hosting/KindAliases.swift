/// Gives each supplementary item of a descriptor a kind of its own, since UIKit throws when two share one.
package struct KindAliases {
  /// What an alias stands for: the n-th item of the descriptor that has a kind.
  package struct Original {
    package let kind: ElementKind
    package let occurrence: Int
  }

  private var originals: [ElementKind: Original] = [:]
  private var counts: [ElementKind: Int] = [:]

  package subscript(alias: ElementKind) -> Original { originals[alias] ?? Original(kind: alias, occurrence: 0) }

  package func alias(of kind: ElementKind, occurrence: Int) -> ElementKind? {
    originals.first { $0.value.kind == kind && $0.value.occurrence == occurrence }?.key
  }

  /// Renames all but the first item of each kind.
  mutating func rename(in section: inout LayoutSection) {
    rename(&section.boundarySupplementaryItems, at: \.elementKind)
    rename(&section.decorationItems, at: \.elementKind)
    if case .group(let group) = section.arrangement, let renamed = renamed(.group(group)).group {
      section.arrangement = .group(renamed)
    }
  }

  private mutating func renamed(_ node: LayoutNode) -> LayoutNode {
    var renamedNode = node
    rename(&renamedNode.slot.supplementaryItems, at: \.elementKind)
    guard let group = renamedNode.group else { return renamedNode }
    return .group(group.mappingChildren { renamed($0) })
  }

  private mutating func rename<Item>(_ items: inout [Item], at path: WritableKeyPath<Item, ElementKind>) {
    for index in items.indices {
      let kind = items[index][keyPath: path]
      let occurrence = counts[kind, default: 0]
      var alias = occurrence == 0 ? kind : ElementKind(rawValue: "\(kind)#\(occurrence)")
      while originals[alias] != nil { alias = ElementKind(rawValue: "\(alias)#") }
      counts[kind] = occurrence + 1
      originals[alias] = Original(kind: kind, occurrence: occurrence)
      items[index][keyPath: path] = alias
    }
  }
}
