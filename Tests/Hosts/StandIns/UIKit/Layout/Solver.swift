/// An element with its frame, from left to right and from the start of its section.
struct Slot {
  let category: UICollectionView.ElementCategory
  let kind: String?
  let index: Int
  var record: ElementRecord
  let isSelfSizing: Bool
  var frame: CGRect
  var zIndex = 0
  var isInCarousel = false
  /// Which edge it is pinned to, and where along the section it may start.
  var pin: (isAtStart: Bool, range: ClosedRange<CGFloat>)?
}

struct Solution {
  var slots: [Slot] = []
  var length: CGFloat = 0
  /// The room that boundary items take before the content.
  var lead: CGFloat = 0
  var page: CGRect?
  var carouselRange: ClosedRange<CGFloat> = 0...0
}

/// Gives the elements of one section frames, so that there is something to scroll through and to size.
///
/// It is no model of UIKit's arithmetic: it ignores edge spacing, flexible gaps, snapping and uniform siblings.
@MainActor
struct Solver {
  let record: SectionRecord
  let items: [ElementRecord]
  let view: UICollectionView
  let axis: Axis
  let scale: CGFloat
  var slots: [Slot] = []
  private var nextRow = 0
  private var kindCounts: [String: Int] = [:]

  init(record: SectionRecord, items: [ElementRecord], view: UICollectionView) {
    self.record = record
    self.items = items
    self.view = view
    axis = view.axis
    scale = max(1, view.traitCollection.displayScale)
  }

  var hasRowsLeft: Bool { nextRow < items.count }

  mutating func solve(_ section: NSCollectionLayoutSection, in room: CGRect) -> Solution {
    guard hasRowsLeft || !section.boundarySupplementaryItems.isEmpty, section.violations.isEmpty else {
      return Solution()
    }
    let insets = section.contentInsets
    let inner = room.inset(by: insets.only(axis.crossed))
    let isCarousel = section.orthogonalScrollingBehavior != .none
    let run = isCarousel ? axis.crossed : axis
    let container = isCarousel ? room.inset(by: insets.only(axis)).size : inner.size
    var origin = inner.origin
    origin[axis] = insets.start(axis)
    var cells = CGRect(origin: origin, size: .zero)
    while hasRowsLeft {
      let size = place(section.group, at: origin, in: container)
      cells.size[run] = origin[run] + size[run] - cells.origin[run]
      cells.size[run.crossed] = max(cells.size[run.crossed], size[run.crossed])
      origin[run] += size[run] + section.interGroupSpacing
    }
    for index in slots.indices { slots[index].isInCarousel = isCarousel }
    var solution = surround(
      cells.end(axis) + insets.end(axis), with: section.boundarySupplementaryItems,
      in: section.supplementaryContentInsetsReference == .automatic ? inner : room)
    if isCarousel {
      solution.page = inner
      solution.page?.size[axis] = solution.length
      let isCentered = section.orthogonalScrollingBehavior == .groupPagingCentered
      let margin = isCentered ? (inner.size[run] - resolved(section.group.layoutSize, in: container)[run]) / 2 : 0
      solution.carouselRange = (0 - margin)...max(0 - margin, cells.size[run] - inner.size[run] + margin)
    }
    var whole = room
    whole.size[axis] = solution.length
    slots = solution.slots
    for item in section.decorationItems {
      add(.decorationView, kind: item.elementKind, frame: whole.inset(by: item.contentInsets), zIndex: item.zIndex)
    }
    solution.slots = slots
    return solution
  }

  /// Puts boundary items around content of a length, which moves by the room that they take before it.
  mutating func surround(_ length: CGFloat, with items: [NSCollectionLayoutBoundarySupplementaryItem], in room: CGRect)
    -> Solution
  {
    var first: CGFloat = 0
    var last = length
    let firstItem = slots.count
    for item in items {
      let estimate = CGRect(origin: .zero, size: resolved(item.layoutSize, in: room.size))
      var frame = add(
        .supplementaryView, kind: item.elementKind, frame: estimate, size: item.layoutSize, zIndex: item.zIndex)
      let unit = item.alignment.unitPoint
      let outwards = item.extendsBoundary ? (2 * unit[axis] - 1) * frame.size[axis] : 0
      let across = axis.crossed
      frame.origin[across] = room.origin[across] + unit[across] * (room.size[across] - frame.size[across])
      frame.origin[axis] = unit[axis] * (length - frame.size[axis]) + outwards
      frame = frame.offsetBy(dx: item.offset.x, dy: item.offset.y)
      slots[slots.count - 1].frame = frame
      guard item.extendsBoundary else { continue }
      first = min(first, frame.origin[axis])
      last = max(last, frame.end(axis))
    }
    for index in slots.indices { slots[index].frame.origin[axis] -= first }
    for (index, item) in zip(firstItem..., items) where item.pinToVisibleBounds {
      let frame = slots[index].frame
      let natural = frame.origin[axis]
      switch item.alignment.unitPoint[axis] {
      case 0: slots[index].pin = (true, natural...max(natural, length - first - frame.size[axis]))
      case 1: slots[index].pin = (false, min(natural, -first)...natural)
      default: break
      }
    }
    return Solution(slots: slots, length: last - first, lead: -first)
  }

  /// Returns the frame, with the size that the element has chosen on its estimated axes.
  @discardableResult
  mutating func add(
    _ category: UICollectionView.ElementCategory, kind: String?, frame: CGRect, size: NSCollectionLayoutSize? = nil,
    zIndex: Int = 0
  ) -> CGRect {
    let index = kind.map { kindCounts[$0, default: 0] } ?? nextRow
    if let kind { kindCounts[kind] = index + 1 } else { nextRow += 1 }
    let element = kind.map { record.record(ofKind: $0, index: index) } ?? items[index]
    var frame = frame
    if let size, let preferred = element.preferredSize { frame.size = size.fitted(frame.size, to: preferred) }
    let isSelfSizing = size.map { $0.widthDimension.isEstimated || $0.heightDimension.isEstimated } ?? false
    slots.append(
      Slot(
        category: category, kind: kind, index: index, record: element, isSelfSizing: isSelfSizing, frame: frame,
        zIndex: zIndex))
    return frame
  }
}

extension NSRectAlignment {
  fileprivate var unitPoint: CGPoint {
    CGPoint(
      x: [.topLeading, .leading, .bottomLeading].contains(self)
        ? 0 : [.topTrailing, .trailing, .bottomTrailing].contains(self) ? 1 : 0.5,
      y: [.topLeading, .top, .topTrailing].contains(self)
        ? 0 : [.bottomLeading, .bottom, .bottomTrailing].contains(self) ? 1 : 0.5)
  }
}
