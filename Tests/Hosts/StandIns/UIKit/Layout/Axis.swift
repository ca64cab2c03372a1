enum Axis {
  case vertical, horizontal

  var isVertical: Bool { self == .vertical }
  var crossed: Axis { isVertical ? .horizontal : .vertical }
}

extension CGPoint {
  subscript(axis: Axis) -> CGFloat {
    get { axis.isVertical ? y : x }
    set { if axis.isVertical { y = newValue } else { x = newValue } }
  }
}

extension CGSize {
  subscript(axis: Axis) -> CGFloat {
    get { axis.isVertical ? height : width }
    set { if axis.isVertical { height = newValue } else { width = newValue } }
  }
}

extension CGRect {
  func end(_ axis: Axis) -> CGFloat { origin[axis] + size[axis] }

  /// Touching is not enough, whatever floating point makes of the edges.
  func overlaps(_ other: CGRect) -> Bool {
    min(maxX, other.maxX) - max(minX, other.minX) > 1e-6 && min(maxY, other.maxY) - max(minY, other.minY) > 1e-6
  }

  func inset(by insets: NSDirectionalEdgeInsets) -> CGRect {
    inset(by: UIEdgeInsets(top: insets.top, left: insets.leading, bottom: insets.bottom, right: insets.trailing))
  }
}

extension NSDirectionalEdgeInsets {
  func start(_ axis: Axis) -> CGFloat { axis.isVertical ? top : leading }
  func end(_ axis: Axis) -> CGFloat { axis.isVertical ? bottom : trailing }

  func only(_ axis: Axis) -> NSDirectionalEdgeInsets {
    axis.isVertical
      ? .init(top: top, leading: 0, bottom: bottom, trailing: 0)
      : .init(top: 0, leading: leading, bottom: 0, trailing: trailing)
  }
}

extension UIEdgeInsets {
  func directional(isMirrored: Bool) -> NSDirectionalEdgeInsets {
    .init(top: top, leading: isMirrored ? right : left, bottom: bottom, trailing: isMirrored ? left : right)
  }
}
