/// An item of a tree with its place in it: the data of a cell in an ``OutlineSection``.
public struct OutlineRow<Item: Identifiable>: SectionCellData, Identifiable {
  /// The item.
  public let item: Item
  /// The number of its ancestors: 0 for a root.
  public let depth: Int
  /// Whether it has children to show.
  public let hasChildren: Bool
  /// Whether its children are shown.
  public let isExpanded: Bool

  /// Creates a row, such as to size a cell by itself.
  public init(_ item: Item, depth: Int = 0, hasChildren: Bool = false, isExpanded: Bool = false) {
    self.item = item
    self.depth = depth
    self.hasChildren = hasChildren
    self.isExpanded = isExpanded
  }

  /// The id of the item.
  public var id: Item.ID { item.id }

  /// The rows that show, depth first. It keeps its own stack, so that depth costs no recursion, and opens each id
  /// once, so that a cycle ends at its first repeat.
  static func rows(of roots: [Item], depth: Int = 0, children: (Item) -> [Item], opens: (Item, _ depth: Int) -> Bool)
    -> [Self]
  {
    var rows = [Self]()
    var opened: Set<Item.ID> = []
    var pending: [(item: Item, depth: Int)] = roots.reversed().map { ($0, depth) }
    while let (item, depth) = pending.popLast() {
      let below = children(item)
      let isExpanded = !below.isEmpty && opens(item, depth) && opened.insert(item.id).inserted
      rows.append(Self(item, depth: depth, hasChildren: !below.isEmpty, isExpanded: isExpanded))
      if isExpanded { pending += below.reversed().map { ($0, depth + 1) } }
    }
    return rows
  }
}

// An object may have changed since it was shown and still equal itself, so `Section` never compares objects. Wrapping
// one in a row must not hide that.
extension OutlineRow: Equatable where Item: Equatable {
  /// Whether two rows are known to show the same. Rows of objects never are.
  public static func == (first: Self, second: Self) -> Bool {
    !(Item.self is AnyClass) && first.depth == second.depth && first.hasChildren == second.hasChildren
      && first.isExpanded == second.isExpanded && first.item == second.item
  }
}

extension OutlineRow: Sendable where Item: Sendable {}
