import Foundation

/// Index paths of items, in ascending order.
///
/// Neighbours are stored as one run, so a billion consecutive items cost as much as one.
public struct IndexPathList: Hashable, Sendable {
  /// Consecutive items of one section.
  package struct Run: Hashable, Sendable {
    package let section: Int
    package fileprivate(set) var items: Range<Int>
    /// The position of the run's first item in the whole list.
    fileprivate let offset: Int
  }

  package private(set) var runs: [Run] = []

  /// Creates an empty list.
  public init() {}

  /// Creates a list by sorting index paths, each of which must be a section and an item.
  package init(_ indexPaths: some Sequence<IndexPath>) {
    for indexPath in indexPaths.sorted() {
      append(section: indexPath[0], items: indexPath[1]..<indexPath[1] + 1)
    }
  }

  /// Adds items that come after all those in the list.
  package mutating func append(section: Int, items: Range<Int>) {
    guard !items.isEmpty else { return }
    if let last = runs.last, last.section == section, last.items.upperBound == items.lowerBound {
      runs[runs.count - 1].items = last.items.lowerBound..<items.upperBound
    } else {
      runs.append(Run(section: section, items: items, offset: endIndex))
    }
  }
}

extension IndexPathList: RandomAccessCollection {
  /// Always zero.
  public var startIndex: Int { 0 }

  /// The number of index paths, or `Int.max` if there are more than that.
  public var endIndex: Int {
    guard let last = runs.last else { return 0 }
    return last.offset + Swift.min(last.items.count, .max - last.offset)
  }

  /// The index path at a position in the list.
  ///
  /// - Complexity: O(log *r*) for *r* runs.
  public subscript(position: Int) -> IndexPath {
    precondition(indices.contains(position), "Position \(position) is outside a list of \(count) index paths")
    let run = runs[runs.partitionPoint { $0.offset > position } - 1]
    return [run.section, run.items.lowerBound + (position - run.offset)]
  }

  /// Returns whether the list holds an index path.
  ///
  /// - Complexity: O(log *r*) for *r* runs.
  public func contains(_ indexPath: IndexPath) -> Bool {
    guard indexPath.count == 2 else { return false }
    let index = runs.partitionPoint { ($0.section, $0.items.lowerBound) > (indexPath[0], indexPath[1]) } - 1
    return index >= 0 && runs[index].section == indexPath[0] && runs[index].items.contains(indexPath[1])
  }
}

extension IndexPathList: ExpressibleByArrayLiteral {
  /// Creates a list from `[section, item]` pairs in any order.
  public init(arrayLiteral indexPaths: IndexPath...) {
    self.init(indexPaths)
  }
}

extension IndexPathList: CustomStringConvertible {
  /// The list as an array would print, cut short after 1,000 index paths.
  public var description: String {
    let shown = prefix(1_000).map(\.description)
    let rest = count > shown.count ? ["… \(count - shown.count) more"] : []
    return "[\((shown + rest).joined(separator: ", "))]"
  }
}
