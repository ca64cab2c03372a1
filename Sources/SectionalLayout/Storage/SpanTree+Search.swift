extension SpanTree {
  /// The stretches that reach into `window`, in order, or only those of them with elements that wait to be measured.
  /// - Complexity: O(log n) for the first, and O(1) on average for each neighbour.
  func stretches(overlapping window: Interval, onlyUnasked: Bool = false) -> Search {
    Search(
      tree: self, window: window, onlyUnasked: onlyUnasked,
      start: extent(of: root).reach.overlaps(window) ? (root, 0) : nil)
  }

  /// A depth-first walk that enters only the subtrees which reach into a window.
  struct Search: Sequence, IteratorProtocol {
    fileprivate let tree: SpanTree
    fileprivate let window: Interval
    fileprivate let onlyUnasked: Bool
    fileprivate var start: (node: Node, offset: Double)?
    fileprivate var postponed: [(node: Node, offset: Double)] = []

    mutating func next() -> Stretch? {
      while let (node, offset) = start ?? postponed.popLast() {
        start = nil
        if let stretch = descend(from: node, at: offset) { return stretch }
      }
      return nil
    }

    /// Goes down to the first stretch that may be wanted, and notes the subtrees that it passes by.
    private mutating func descend(from top: Node, at topOffset: Double) -> Stretch? {
      var node = top
      var offset = topOffset
      while !onlyUnasked || tree.traits(of: node).hasUnasked {
        guard node.level > 0, tree.isStored(node) else { return tree.stretch(of: node, at: offset) }
        let left = tree.extent(of: node.left)
        let middle = offset + left.advance
        let entersRight = tree.extent(of: node.right).reach.moved(by: middle).overlaps(window)
        if left.reach.moved(by: offset).overlaps(window) {
          if entersRight { postponed.append((node.right, middle)) }
          node = node.left
        } else if entersRight {
          node = node.right
          offset = middle
        } else {
          break
        }
      }
      return nil
    }
  }
}
