extension Solver {
  /// Returns the size of the item's slot.
  mutating func place(
    _ item: NSCollectionLayoutItem, at origin: CGPoint, in container: CGSize,
    as layoutSize: NSCollectionLayoutSize? = nil
  ) -> CGSize {
    let layoutSize = layoutSize ?? item.layoutSize
    var size = resolved(layoutSize, in: container)
    var frame = CGRect(origin: origin, size: size).inset(by: item.contentInsets)
    let before = frame.size
    if let group = item as? NSCollectionLayoutGroup {
      frame.size = layoutSize.fitted(frame.size, to: fill(group, in: frame))
    } else {
      frame = add(.cell, kind: nil, frame: frame, size: layoutSize)
    }
    for badge in item.anchoredItems { hang(badge, on: frame) }
    size.width += frame.width - before.width
    size.height += frame.height - before.height
    return size
  }

  /// Fractions round down to a pixel.
  func resolved(_ size: NSCollectionLayoutSize, in container: CGSize) -> CGSize {
    func length(_ dimension: NSCollectionLayoutDimension) -> CGFloat {
      guard dimension.kind == .fractionalWidth || dimension.kind == .fractionalHeight else {
        return dimension.dimension
      }
      let whole = dimension.kind == .fractionalWidth ? container.width : container.height
      return (dimension.dimension * whole * scale + 1e-6).rounded(.down) / scale
    }
    return CGSize(width: length(size.widthDimension), height: length(size.heightDimension))
  }

  /// Returns the size that the children take.
  private mutating func fill(_ group: NSCollectionLayoutGroup, in frame: CGRect) -> CGSize {
    for custom in group.customItems ?? [] where hasRowsLeft {
      add(.cell, kind: nil, frame: custom.frame.offsetBy(dx: frame.minX, dy: frame.minY))
    }
    guard !group.subitems.isEmpty else { return frame.size }
    let along: Axis = group.isHorizontal ? .horizontal : .vertical
    let gap = group.interItemSpacing?.spacing ?? 0
    let losesGaps = group.repeatCount == nil || group.dividesEvenly || view.behavior.repeatingSubitemLosesGaps
    func container(for count: Int) -> CGSize {
      var size = frame.size
      if losesGaps { size[along] -= gap * CGFloat(count - 1) }
      return size
    }
    func children(_ count: Int) -> [NSCollectionLayoutItem] {
      (0..<count).map { group.subitems[$0 % group.subitems.count] }
    }
    func fits(_ count: Int) -> Bool {
      let room = container(for: count)
      return children(count).reduce(0) { $0 + resolved($1.layoutSize, in: room)[along] } <= room[along] + 1e-6
    }
    let isEstimated = group.layoutSize[along].isEstimated
    let count = group.repeatCount ?? (isEstimated ? group.subitems.count : (1..<100).first { !fits($0 + 1) } ?? 100)
    var used = CGSize.zero
    for (index, child) in children(count).enumerated() where hasRowsLeft {
      var origin = frame.origin
      origin[along] += index == 0 ? 0 : used[along] + gap
      let share = group.dividesEvenly ? child.layoutSize.sharing(along, among: count) : nil
      let size = place(child, at: origin, in: container(for: count), as: share)
      used[along] = origin[along] - frame.origin[along] + size[along]
      used[along.crossed] = max(used[along.crossed], size[along.crossed])
    }
    return used
  }

  private mutating func hang(_ badge: NSCollectionLayoutSupplementaryItem, on container: CGRect) {
    let estimate = CGRect(origin: .zero, size: resolved(badge.layoutSize, in: container.size))
    var frame = add(
      .supplementaryView, kind: badge.elementKind, frame: estimate, size: badge.layoutSize, zIndex: badge.zIndex)
    let own = badge.itemAnchor ?? NSCollectionLayoutAnchor(edges: badge.containerAnchor.edges, absoluteOffset: .zero)
    for axis in [Axis.horizontal, .vertical] {
      let length = frame.size[axis]
      frame.origin[axis] =
        container.origin[axis] + badge.containerAnchor.unit(axis) * container.size[axis] - own.unit(axis) * length
      for anchor in [badge.containerAnchor, own] {
        frame.origin[axis] += anchor.offset[axis] * (anchor.isFractionalOffset ? length : 1)
      }
    }
    slots[slots.count - 1].frame = frame
  }
}

extension NSCollectionLayoutSize {
  func fitted(_ size: CGSize, to content: CGSize) -> CGSize {
    CGSize(
      width: widthDimension.isEstimated ? content.width : size.width,
      height: heightDimension.isEstimated ? content.height : size.height)
  }

  fileprivate subscript(axis: Axis) -> NSCollectionLayoutDimension {
    axis.isVertical ? heightDimension : widthDimension
  }

  fileprivate func sharing(_ axis: Axis, among count: Int) -> NSCollectionLayoutSize {
    axis.isVertical
      ? .init(widthDimension: widthDimension, heightDimension: .fractionalHeight(1 / CGFloat(count)))
      : .init(widthDimension: .fractionalWidth(1 / CGFloat(count)), heightDimension: heightDimension)
  }
}

extension NSCollectionLayoutAnchor {
  fileprivate func unit(_ axis: Axis) -> CGFloat {
    let hasStart = edges.contains(axis.isVertical ? .top : .leading)
    let hasEnd = edges.contains(axis.isVertical ? .bottom : .trailing)
    return hasStart == hasEnd ? 0.5 : hasStart ? 0 : 1
  }
}
