/// The solved sections, one after another. Pinning, carousel offsets and mirroring are applied when it is asked.
@MainActor
struct SectionStack {
  private struct Entry {
    /// `nil` for the layout-wide items.
    let index: Int?
    let solution: Solution
    let start: CGFloat
  }

  private(set) var contentSize = CGSize.zero
  private unowned let view: UICollectionView
  private let axis: Axis
  private var entries: [Entry] = []

  init(view: UICollectionView, configuration: UICollectionViewCompositionalLayoutConfiguration) {
    self.view = view
    axis = view.axis
    let inset = view.contentInset.directional(isMirrored: view.isMirrored).only(axis.crossed)
    let whole = CGRect(origin: .zero, size: view.bounds.inset(by: inset).size)
    let safeArea = view.safeAreaInsets.directional(isMirrored: view.isMirrored).only(axis.crossed)
    func room(_ reference: UIContentInsetsReference) -> CGRect {
      (reference == .automatic ? configuration.contentInsetsReference : reference) == .none
        ? whole : whole.inset(by: safeArea)
    }
    var length: CGFloat = 0
    var placed: [(solution: Solution, start: CGFloat)] = []
    for (record, items) in zip(view.sections, view.presentedItems) {
      var solver = Solver(record: record, items: items, view: view)
      let solution =
        record.solution ?? record.descriptor.map { solver.solve($0, in: room($0.contentInsetsReference)) } ?? Solution()
      record.solution = solution
      if !placed.isEmpty { length += configuration.interSectionSpacing }
      placed.append((solution, length))
      length += solution.length
    }
    var solver = Solver(record: view.layoutWide, items: [], view: view)
    let frame = solver.surround(length, with: configuration.boundarySupplementaryItems, in: room(.automatic))
    entries = placed.enumerated().map { Entry(index: $0, solution: $1.solution, start: $1.start + frame.lead) }
    entries.append(Entry(index: nil, solution: frame, start: 0))
    contentSize = whole.size
    contentSize[axis] = frame.length
  }

  func attributes(in rect: CGRect) -> [UICollectionViewLayoutAttributes] {
    let wanted = mirrored(rect)
    // Far wider than any rounding, and cheap enough to spare most slots the rest.
    let reach = (wanted.origin[axis] - 1)...(wanted.end(axis) + 1)
    return entries.flatMap { entry in
      entry.solution.slots.compactMap { slot in
        let start = entry.start + slot.frame.origin[axis]
        let isNear = start <= reach.upperBound && start + slot.frame.size[axis] >= reach.lowerBound
        guard isNear || slot.pin != nil else { return nil }
        let element = attributes(of: slot, in: entry)
        return element.shownFrame.overlaps(rect) ? element : nil
      }
    }
  }

  func attributes(ofKind kind: String?, at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
    let isLayoutWide = indexPath.count < 2
    guard let entry = isLayoutWide ? entries.last : entries.first(where: { $0.index == indexPath.section }) else {
      return nil
    }
    return entry.solution.slots.first { $0.index == indexPath.last ?? 0 && $0.kind == kind }
      .map { attributes(of: $0, in: entry) }
  }

  /// The stretch of the content through which a carousel is seen, within its insets.
  func page(ofCarousel index: Int) -> CGRect? {
    guard var page = entries[index].solution.page else { return nil }
    page.origin[axis] += entries[index].start
    return mirrored(page)
  }

  private func attributes(of slot: Slot, in entry: Entry) -> UICollectionViewLayoutAttributes {
    var frame = slot.frame
    if let pin = slot.pin {
      let visible = mirrored(view.bounds.inset(by: view.adjustedContentInset))
      let wanted = (pin.isAtStart ? visible.origin[axis] : visible.end(axis) - frame.size[axis]) - entry.start
      frame.origin[axis] = min(max(wanted, pin.range.lowerBound), pin.range.upperBound)
    }
    frame.origin[axis] += entry.start
    frame.origin = CGPoint(x: view.roundedToPixel(frame.minX), y: view.roundedToPixel(frame.minY))
    var shown = frame
    if slot.isInCarousel, let index = entry.index {
      shown.origin[axis.crossed] -= view.sections[index].carouselOffset
      if view.behavior.carouselShiftsAttributes { frame = shown }
    }
    let indexPath: IndexPath =
      entry.index.map { [$0, slot.index] } ?? (view.behavior.sendsEmptyIndexPaths ? [] : [slot.index])
    return .init(slot, at: indexPath, frame: mirrored(frame), shownFrame: mirrored(shown), start: frame.origin[axis])
  }

  private func mirrored(_ rect: CGRect) -> CGRect {
    guard view.isMirrored else { return rect }
    return CGRect(origin: CGPoint(x: contentSize.width - rect.maxX, y: rect.minY), size: rect.size)
  }
}
