/// Decides how many children a row or column holds, and what their fractions refer to (rules 6, 8 and 9).
struct LineFit {
  struct Result {
    /// The number of slots, which is at least one (rule 16).
    let count: Int
    /// What the children's fractions refer to.
    let container: Vector
    let overflows: Bool
    /// Whether negative spacing keeps some child from moving the line on.
    let stalls: Bool
  }

  private let axis: ScrollAxis
  private let grid: PixelGrid
  /// The group less its insets.
  private let inner: Vector
  private let gap: Double
  private let children: [(size: LayoutSize, edges: Double, unrounded: Double?)]
  /// The length that the children have to fit in.
  private let length: Double

  init(_ nodes: [LayoutNode], axis: ScrollAxis, inner: Vector, roundedOff: Double, gap: Double, grid: PixelGrid) {
    self.axis = axis
    self.grid = grid
    self.inner = inner
    self.gap = gap
    children = nodes.map { node in
      let slot = node.slot
      let unrounded = node.group == nil ? nil : grid.unroundedLength(of: slot.layoutSize[axis])
      return (slot.layoutSize, Margins(slot.edgeSpacing).total[axis], unrounded)
    }
    // Unrounded lengths must not be held against a length that was rounded down.
    length = inner[axis] + (children.contains { $0.unrounded != nil } ? max(0, roundedOff) : 0)
  }

  /// A line with a stated number of slots.
  func hold(count: Int) -> Result { result(count: count, in: container(count: count)) }

  /// A line with as many children of the repeating list as fit. It stops counting just past `limit`.
  func fill(limit: Int) -> Result {
    guard children.contains(where: { $0.size[axis.crossed].isFraction(of: axis) }) else {
      return hold(count: max(1, mostThatFit(limit: limit, gap: gap, container: container(count:))))
    }
    let base = container(count: max(1, mostThatFit(limit: limit, gap: 0) { _ in inner }))
    return result(count: max(1, mostThatFit(limit: limit, gap: gap) { _ in base }), in: base)
  }

  /// The children's container in a line of `count` slots (rule 6).
  private func container(count: Int) -> Vector { inner - Vector(axis, along: Double(count - 1) * gap, across: 0) }

  private func result(count: Int, in container: Vector) -> Result {
    let stalls = children.indices.prefix(count - 1).contains {
      min(gap, children[$0].edges) < 0 && room(of: $0, in: container) + gap < grid.pixel / 2
    }
    return Result(
      count: count, container: container, overflows: !fits(count: count, gap: gap, in: container), stalls: stalls)
  }

  private func mostThatFit(limit: Int, gap: Double, container: (Int) -> Vector) -> Int {
    // Each try costs as much as the list is long. Bisecting finds the same count, unless rounding or negative spacing
    // lets a count fit after a smaller one did not.
    guard children.count <= 100 else {
      return (1..<limit + 2).bisect { !fits(count: $0, gap: gap, in: container($0)) } - 1
    }
    var count = 0
    while count <= limit, fits(count: count + 1, gap: gap, in: container(count + 1)) { count += 1 }
    return count
  }

  private func fits(count: Int, gap: Double, in container: Vector) -> Bool {
    let (rounds, rest) = count.quotientAndRemainder(dividingBy: children.count)
    var total = Double(count - 1) * gap
    for index in 0..<min(count, children.count) {
      total += Double(rounds + (index < rest ? 1 : 0)) * room(of: index, in: container)
    }
    return total <= length + PixelGrid.fitTolerance
  }

  /// A length that was rounded up counts as it was given, so that rounding never drops a column.
  private func room(of index: Int, in container: Vector) -> Double {
    if let unrounded = children[index].unrounded { return unrounded + children[index].edges }
    let dimension = children[index].size[axis]
    let length = min(grid.length(of: dimension, in: container), grid.exactLength(of: dimension, in: container))
    return max(length, grid.pixel) + children[index].edges
  }
}
