/// A slot of one group with its final box. A group's pieces are listed depth first (rule 14), parents first.
struct Piece: Sendable {
  /// An index into the plan's slots.
  let slot: Int
  /// The cell's row, or a group's first, counted from the outermost group's first.
  let row: Int
  /// The box before insets, from the start of the outermost group's edge spacing.
  var box: Box
  /// The index after the last piece inside this one.
  var end: Int
  /// `nil` for anything but a cell that sizes itself.
  var answer: Answer?
}

extension GroupPlan {
  /// The length of a solved group with its edge spacing.
  func outerLength(of pieces: [Piece]) -> Double { pieces[0].box.size[axis] + root.edges.total[axis] }

  /// The same across the axis.
  func breadth(of pieces: [Piece]) -> Double {
    max(0, pieces[0].box.size[axis.crossed] + root.edges.total[axis.crossed])
  }

  /// How far a solved group moves the next one (rule 20).
  func advance(of pieces: [Piece]) -> Double { max(0, outerLength(of: pieces) + spacing) }

  /// Where the furthest cell among some pieces ends.
  func reach(of pieces: some Sequence<Piece>) -> Double {
    pieces.reduce(-.infinity) { question(of: $1) == nil ? $0 : max($0, content(of: $1).end[axis]) }
  }

  /// The cell's frame, or the container of what hangs on a group.
  func content(of piece: Piece) -> Box {
    let insets = slots[piece.slot].insets
    guard insets != Margins() else { return piece.box }
    let box = piece.box.inset(by: insets)
    return Box(origin: box.origin, size: grid.snapped(box.size))
  }

  func question(of piece: Piece) -> UInt16? {
    if case .cell(let question) = slots[piece.slot].role { question } else { nil }
  }
}

extension [Piece] {
  /// The number of cells in a solved group.
  var cellCount: Int { self[count - 1].row + 1 }

  /// The pieces of the first cells, in an array that holds no more memory than they need.
  func prefix(cells count: Int) -> [Piece] { self[..<indices.bisect { self[$0].row >= count }].map { $0 } }

  /// The cell with a row counted from the group's first.
  func cell(at row: Int) -> Piece { self[indices.bisect { self[$0].row > row } - 1] }
}
