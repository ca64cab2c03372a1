/// How much work a host has done for its views.
public struct ReuseStatistics: Equatable, Sendable {
  /// The number of registrations: one for each cell type, and one for each other view type and kind.
  public package(set) var registrations: Int = 0
  /// The number of cells that were made.
  public package(set) var cellsMade: Int = 0
  /// The number of other views that were made.
  public package(set) var supplementariesMade: Int = 0
  /// The number of times that a cell or other view was used again.
  public package(set) var reuses: Int = 0

  package init() {}
}
