/// What pinned items need to know at the time of a query (rule 31).
struct Pinning {
  /// The visible region along the scroll axis, before mirroring.
  let visible: Interval
  /// The least `zIndex` that is above everything that is not pinned.
  let zIndex: Int
}
