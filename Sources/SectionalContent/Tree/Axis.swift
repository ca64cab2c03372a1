/// One of the two axes. Unlike `ScrollAxis` it has no raw value, through which it would be compared as a string.
enum Axis {
  case horizontal, vertical

  var lengthName: String { self == .horizontal ? "width" : "height" }
}
