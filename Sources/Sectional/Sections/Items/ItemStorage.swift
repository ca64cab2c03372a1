/// Where a section's items are: in an array, or behind a closure.
@usableFromInline
enum ItemStorage<Item> {
  case array([Item])
  case provided(count: Int, isComparable: Bool, (Int) -> Item)

  @inlinable
  init(_ items: some RandomAccessCollection<Item>) {
    if let array = items as? [Item] {
      self = .array(array)
    } else {
      // An object has changed by the time that it is compared, so its old items cannot be read.
      let isStable = !(items is any LazySequenceProtocol) && !(type(of: items) is AnyClass)
      let isComparable = isStable && items.count <= LayoutLimits.measuredItems
      self = .provided(count: items.count, isComparable: isComparable) {
        items[items.index(items.startIndex, offsetBy: $0)]
      }
    }
  }

  /// The count as it was given, which may be senseless.
  var statedCount: Int {
    switch self {
    case .array(let items): items.count
    case .provided(let count, _, _): count
    }
  }

  @inlinable
  subscript(row: Int) -> Item {
    switch self {
    case .array(let items): items[row]
    case .provided(_, _, let provider): provider(row)
    }
  }

  var isEnumerable: Bool {
    guard case .provided(_, let isComparable, _) = self else { return true }
    return isComparable
  }

  /// Every item, or `nil` if they must not be enumerated.
  var all: [Item]? {
    switch self {
    case .array(let items): items
    case .provided(let count, let isComparable, let provider): isComparable ? (0..<count).map(provider) : nil
    }
  }

  mutating func edit(_ change: (inout [Item]) -> Void) {
    guard var items = all else { return }
    self = .array([])  // Leaves one reference to the array, so that it changes in place.
    change(&items)
    self = .array(items)
  }
}
