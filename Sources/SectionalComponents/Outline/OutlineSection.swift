/// A tree as a list of rows. A tap on a row that has children shows or hides them.
///
/// Setting a property updates every model that shows the outline.
@MainActor
public final class OutlineSection<Item: Identifiable, Cell: SectionCell>: StatefulSection
where Cell.CellData == OutlineRow<Item> {
  /// What matches the section across updates.
  public let id: AnyHashable?
  /// The items at the top of the tree.
  public var roots: [Item] { didSet { changeSignal.send() } }
  /// The ids of the items whose children show. An id stays here while its item is hidden or absent.
  public var expandedIDs: Set<Item.ID> { didSet { changeSignal.send() } }
  /// Called after a tap has expanded or collapsed an item.
  public var onToggle: ((_ item: Item, _ isExpanded: Bool) -> Void)?
  /// Tells models that the outline has changed.
  public let changeSignal: ChangeSignal = ChangeSignal()

  private let children: (Item) -> [Item]

  /// Creates an outline.
  ///
  /// - Parameters:
  ///   - cell: The cell that shows a row, and whose `groupSize()` lays the rows out.
  ///   - id: What matches the section across updates.
  ///   - roots: The items at the top of the tree.
  ///   - expandedIDs: The items that start expanded.
  ///   - children: The items below an item. It is called for the rows that show, on every update.
  public init(
    _ cell: Cell.Type = Cell.self, id: AnyHashable? = nil, roots: [Item], expandedIDs: Set<Item.ID> = [],
    children: @escaping (Item) -> [Item]
  ) {
    self.id = id
    self.roots = roots
    self.expandedIDs = expandedIDs
    self.children = children
  }

  /// The rows that show, depth first.
  ///
  /// - Complexity: O(n) in those rows and their children.
  public var rows: [OutlineRow<Item>] {
    OutlineRow.rows(of: roots, children: children) { item, _ in expandedIDs.contains(item.id) }
  }

  /// Expands every item that has fewer than `depth` ancestors. Give a depth for a tree that has no end.
  public func expandAll(toDepth depth: Int = .max) {
    let all = OutlineRow.rows(of: roots, children: children) { $1 < depth }
    expandedIDs.formUnion(all.lazy.filter(\.isExpanded).map(\.id))
  }

  /// Leaves only the roots showing.
  public func collapseAll() { expandedIDs = [] }

  /// The rows as a plain section.
  public var body: SectionWithoutHeaderFooter<Cell> {
    Body(id: id, items: rows).keepsSelection(false).onSelect { row in
      guard row.hasChildren else { return }
      let isExpanded = !self.expandedIDs.contains(row.id)
      self.expandedIDs.formSymmetricDifference([row.id])
      self.onToggle?(row.item, isExpanded)
    }
  }
}
