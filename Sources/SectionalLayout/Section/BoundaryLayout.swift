import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// The boundary items around some content: a section's inset cells, or all sections (rules 29 to 32).
struct BoundaryLayout: Sendable {
  struct Entry: Sendable {
    let kind: ElementKind
    /// The index among the items of its kind.
    let index: Int
    let zIndex: Int
    let isPinned: Bool
    let extendsBoundary: Bool
    /// The alignment as a fraction of the container: 0, a half or 1 on each axis.
    let alignment: Vector
    let offset: Vector
    let proposal: SizeProposal
    var measured: MeasuredSize = .unasked
    /// The natural place, from the start of the content.
    var box: Box = Box()
  }

  private let axis: ScrollAxis
  private let grid: PixelGrid
  private let container: Box
  private(set) var entries: [Entry] = []
  private let directory: KindDirectory
  private(set) var contentLength: Double = 0
  /// The content with the items that extend it, from the start of the content.
  private(set) var extent: Interval = Interval(low: 0, high: 0)
  /// Everywhere that the content or an item can lie, pinned or not.
  private(set) var reach: Interval = Interval(low: 0, high: 0)

  init(_ items: [BoundaryItem], in container: Box, canvas: Canvas, numbering: inout KindNumbering) {
    axis = canvas.axis
    grid = canvas.grid
    self.container = container
    let room = Vector(axis, along: .infinity, across: container.size[axis.crossed])
    for item in items {
      let size = grid.size(of: item.layoutSize, in: container.size)
      entries.append(
        Entry(
          kind: item.elementKind, index: numbering.next(item.elementKind), zIndex: item.zIndex,
          isPinned: item.pinToVisibleBounds, extendsBoundary: item.extendsBoundary,
          alignment: item.alignment.edges.unitPoint, offset: Vector(item.absoluteOffset),
          proposal: SizeProposal(size: size, selfSizing: item.layoutSize.selfSizingAxes, room: room)))
    }
    directory = KindDirectory(entries.map { ($0.kind, $0.index) })
  }

  /// The highest `zIndex` of the items that are not pinned, or a cell's.
  var highestZIndex: Int { entries.reduce(0) { $1.isPinned ? $0 : max($0, $1.zIndex) } }

  /// Rule 28.
  mutating func measure(with measurer: Measurer) {
    for (position, entry) in entries.enumerated() where !entry.proposal.axes.isEmpty {
      let answer = measurer.supplementary(entry.kind, entry.index, nil, entry.proposal)
      entries[position].measured = MeasuredSize(answer, axes: entry.proposal.axes, grid: grid)
    }
  }

  /// Rules 29 and 30.
  mutating func arrange(around length: Double) {
    contentLength = length
    extent = Interval(low: 0, high: length)
    reach = extent
    var content = container
    content.origin[axis] = 0
    content.size[axis] = length
    for position in entries.indices {
      let entry = entries[position]
      let size = entry.measured.size(
        estimate: Vector(entry.proposal.estimate), axes: entry.proposal.axes, grid: grid)
      var box = Box(origin: content.origin + entry.alignment * (content.size - size) + entry.offset, size: size)
      if entry.extendsBoundary {
        box.origin[axis] += (2 * entry.alignment[axis] - 1) * size[axis]
        extent = extent.union(box[axis])
      }
      reach = reach.union(box[axis])
      entries[position].box = box
    }
  }

  /// Whether an item lies at the start of the scroll axis.
  func isHeader(_ entry: Entry) -> Bool { entry.alignment[axis] == 0 }

  /// The placed box of an item, for a projection whose origin is the start of the content (rule 31).
  func box(of entry: Entry, projection: Projection, visible: Interval) -> Box {
    var box = projection.placed(entry.box)
    guard entry.isPinned else { return box }
    let natural = box.origin[axis]
    let length = box.size[axis]
    let start = grid.nearest(projection.origin[axis])
    let end = grid.nearest(projection.origin[axis] + contentLength)
    let pinsToStart = isHeader(entry) || (entry.alignment[axis] < 1 && natural < visible.low)
    let pinned =
      pinsToStart ? max(natural, min(visible.low, end - length)) : min(natural, max(visible.high - length, start))
    box.origin[axis] = grid.snapped(pinned)
    return box
  }

  func element(for entry: Entry, frame: CGRect, section: Int?, pinnedZIndex: Int) -> LayoutElement {
    LayoutElement(
      kind: entry.kind, section: section, item: entry.index, frame: frame,
      zIndex: entry.isPinned ? max(entry.zIndex, pinnedZIndex) : entry.zIndex, category: .boundary,
      isPinned: entry.isPinned, isEstimated: !entry.proposal.axes.isEmpty && entry.measured.answer != .measured)
  }

  func element(
    ofKind kind: ElementKind, index: Int, projection: Projection, pinning: Pinning
  ) -> (LayoutElement, SizeProposal)? {
    guard let entry = directory.position(ofKind: kind, index: index).map({ entries[$0] }) else { return nil }
    let frame = projection.shown(box(of: entry, projection: projection, visible: pinning.visible)).cgRect
    return (element(for: entry, frame: frame, section: nil, pinnedZIndex: pinning.zIndex), entry.proposal)
  }

  /// Adds either the headers or all other items.
  func collect(headers: Bool, pinning: Pinning, into query: inout ElementQuery) {
    for entry in entries where isHeader(entry) == headers {
      let box = box(of: entry, projection: query.projection, visible: pinning.visible)
      guard let frame = query.frame(of: box) else { continue }
      query.append(element(for: entry, frame: frame, section: query.section, pinnedZIndex: pinning.zIndex))
    }
  }

  /// How much of the visible region pinned items can cover at one end, which is 0 for the start and 1 for the end.
  func pinnedLength(at end: Double) -> Double {
    entries.reduce(0) { $1.isPinned && $1.alignment[axis] == end ? max($0, $1.box.size[axis]) : $0 }
  }

  func report(to log: inout FaultLog) {
    for (position, entry) in entries.enumerated() {
      log.checkAnswers(of: CollectionOfOne(position), at: { "boundaryItems[\($0)]" }, { _ in entry.measured.answer })
    }
  }
}

extension BoundaryItem.Alignment {
  fileprivate var edges: LayoutAnchor.Edges {
    switch self {
    case .top: .top
    case .topLeading: [.top, .leading]
    case .leading: .leading
    case .bottomLeading: [.bottom, .leading]
    case .bottom: .bottom
    case .bottomTrailing: [.bottom, .trailing]
    case .trailing: .trailing
    case .topTrailing: [.top, .trailing]
    }
  }
}
