/// Prefix sums over entries that lie one after another, which also know how far each stretch reaches.
///
/// Each leaf sums a block of entries. A subtree that is not stored consists of `uniform` entries and is worked out by
/// arithmetic, so a trillion rows at their estimate take no memory. Sums are always made anew from their two halves,
/// never adjusted, so they do not depend on the order of earlier changes.
struct SpanTree: Sendable {
  /// Entries in a row: one stored block, or any number of uniform ones.
  struct Stretch {
    let entries: Range<Int>
    let offset: Double
    let isUniform: Bool
  }

  struct Node {
    /// Leaves are at level 0.
    let level: Int
    let index: Int

    var left: Node { Node(level: level - 1, index: 2 * index) }
    var right: Node { Node(level: level - 1, index: 2 * index + 1) }
  }

  /// A span without its traits. Searches wait for memory more than for anything else, so they read only these.
  struct Extent: Sendable {
    let advance: Double
    let reach: Interval
  }

  let blockSize: Int
  let uniform: Span
  private(set) var count: Int = 0
  private var height: Int = 0
  private var extents: SparseArray<Extent> = SparseArray()
  private var traits: SparseArray<Span.Traits> = SparseArray()

  init(blockSize: Int, uniform: Span = Span()) {
    self.blockSize = blockSize
    self.uniform = uniform
  }

  var total: Span {
    let extent = extent(of: root)
    return Span(advance: extent.advance, reach: extent.reach, traits: traits(of: root))
  }
  var blockCount: Int { (count + blockSize - 1) / blockSize }

  var root: Node { Node(level: height, index: 0) }

  func entries(ofBlock block: Int) -> Range<Int> { entries(of: Node(level: 0, index: block)) }

  /// Changes the number of entries, and returns the first block whose sum the caller has to store anew.
  ///
  /// That is the block of `firstChanged`, or 0 whenever the count has doubled or halved and all sums were dropped.
  @discardableResult
  mutating func resize(to newCount: Int, firstChanged: Int = 0) -> Int {
    count = newCount
    let oldHeight = height
    height = Int.bitWidth - max(0, blockCount - 1).leadingZeroBitCount
    guard height != oldHeight else { return firstChanged / blockSize }
    extents = SparseArray()
    traits = SparseArray()
    return 0
  }

  /// - Complexity: O(log n).
  mutating func set(_ span: Span, forBlock block: Int) {
    let leaf = position(of: Node(level: 0, index: block))
    extents.set(Extent(advance: span.advance, reach: span.reach), at: leaf)
    for level in 1..<height + 1 { sumExtents(Node(level: level, index: block &>> level)) }
    guard traits[leaf] != span.traits else { return }
    traits.set(span.traits, at: leaf)
    for level in 1..<height + 1 { mergeTraits(Node(level: level, index: block &>> level)) }
  }

  /// Stores every block from `first` to the end. Those before it must have been stored in this way.
  mutating func replaceBlocks(from first: Int, with blocks: [Span]) {
    let start = position(of: Node(level: 0, index: first))
    extents.replace(
      from: start, with: blocks.map { Extent(advance: $0.advance, reach: $0.reach) },
      filler: Extent(advance: 0, reach: .empty))
    traits.replace(from: start, with: blocks.map(\.traits), filler: Span.Traits())
    sumAncestors(of: min(first, blockCount - 1)..<blockCount)
  }

  /// Stores k neighbouring blocks anew.
  /// - Complexity: O(k + log n).
  mutating func set(_ blocks: [Span], fromBlock first: Int) {
    guard !blocks.isEmpty else { return }
    for (leaf, span) in zip(position(of: Node(level: 0, index: first))..., blocks) {
      extents.set(Extent(advance: span.advance, reach: span.reach), at: leaf)
      traits.set(span.traits, at: leaf)
    }
    sumAncestors(of: first..<first + blocks.count)
  }

  private mutating func sumAncestors(of blocks: Range<Int>) {
    for level in 1..<height + 1 {
      for index in blocks.lowerBound >> level...(blocks.upperBound - 1) >> level {
        sumExtents(Node(level: level, index: index))
        mergeTraits(Node(level: level, index: index))
      }
    }
  }

  /// - Complexity: O(log n).
  func stretch(containing entry: Int) -> Stretch {
    var node = root
    var offset = 0.0
    while node.level > 0, isStored(node) {
      let isLeft = entries(of: node.left).contains(entry)
      if !isLeft { offset += extent(of: node.left).advance }
      node = isLeft ? node.left : node.right
    }
    return stretch(of: node, at: offset)
  }

  /// Where an entry of a uniform stretch starts.
  func offset(ofUniform entry: Int, in stretch: Stretch) -> Double {
    stretch.offset + Double(entry - stretch.entries.lowerBound) * uniform.advance
  }

  func isStored(_ node: Node) -> Bool { extents.contains(position(of: node)) }

  func stretch(of node: Node, at offset: Double) -> Stretch {
    Stretch(entries: entries(of: node), offset: offset, isUniform: !isStored(node))
  }

  func extent(of node: Node) -> Extent {
    let position = position(of: node)
    return hasEntries(node) && position < extents.dense.count ? extents.dense[position] : sparseExtent(of: node)
  }

  private func sparseExtent(of node: Node) -> Extent {
    if hasEntries(node), let extent = extents[position(of: node)] { return extent }
    let span = uniform.repeated(entries(of: node).count)
    return Extent(advance: span.advance, reach: span.reach)
  }

  func traits(of node: Node) -> Span.Traits {
    hasEntries(node) ? traits[position(of: node)] ?? uniform.traits : Span.Traits()
  }

  /// Nodes are stored level by level from the root, so that the upper ones share a few cache lines.
  private func position(of node: Node) -> Int { 1 &<< (height - node.level) - 1 + node.index }

  private func hasEntries(_ node: Node) -> Bool { node.index * (blockSize &<< node.level) < count }

  private func entries(of node: Node) -> Range<Int> {
    let size = blockSize &<< node.level
    return min(count, node.index * size)..<min(count, (node.index + 1) * size)
  }

  private mutating func sumExtents(_ node: Node) {
    let left = extent(of: node.left)
    let right = extent(of: node.right)
    let reach = left.reach.union(right.reach.moved(by: left.advance))
    extents.set(Extent(advance: left.advance + right.advance, reach: reach), at: position(of: node))
  }

  private mutating func mergeTraits(_ node: Node) {
    traits.set(traits(of: node.left).merged(with: traits(of: node.right)), at: position(of: node))
  }
}
