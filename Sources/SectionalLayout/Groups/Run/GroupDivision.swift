/// Which rows, and which anchored items of each kind, fall into which group.
struct GroupDivision: Sendable {
  private(set) var itemCount: Int = 0
  private(set) var groupCount: Int = 0
  private(set) var rows: Tally
  private(set) var anchors: [Tally]

  /// Every group holds as many as the template.
  init(itemCount: Int, template: GroupTemplate) {
    self.itemCount = itemCount
    groupCount = (itemCount + template.cellCount - 1) / template.cellCount
    rows = Tally(perGroup: template.cellCount)
    anchors = template.anchorPlaces.map { Tally(perGroup: $0.count) }
  }

  /// Every group holds as many as fit at their sizes (rule 27).
  init(packing itemCount: Int, template: GroupTemplate, size: GroupSolver.Sizes) {
    self.init(itemCount: itemCount, template: template)
    var solver = template.makeSolver()
    var first = 0
    var anchorsBefore = anchors.map { _ in 0 }
    while first < itemCount {
      solver.solve(itemCount: itemCount - first) { row, question in size(first + row, question) }
      rows.starts.append(first)
      first += solver.pieces.cellCount
      for (kind, places) in template.plan.anchorPlaces(in: solver.pieces).enumerated() {
        anchors[kind].starts.append(anchorsBefore[kind])
        anchorsBefore[kind] += places.count
      }
    }
    groupCount = rows.starts.count
  }

  /// Whether all groups have the template's slots.
  var isEven: Bool { rows.starts.isEmpty }
}
