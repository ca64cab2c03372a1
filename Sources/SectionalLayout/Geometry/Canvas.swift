/// An environment with every senseless number repaired, in the terms that the solvers use.
struct Canvas: Sendable {
  let axis: ScrollAxis
  let grid: PixelGrid
  let size: Vector
  let safeArea: Margins
  let contentInset: Margins
  let isMirrored: Bool
  let reference: ContentInsetsReference

  init(_ environment: LayoutEnvironment, log: inout FaultLog) {
    var viewport = environment.viewport
    log.repair(&viewport)
    axis = environment.scrollDirection
    grid = PixelGrid(scale: Double(viewport.scale))
    size = Vector(viewport.size)
    safeArea = Margins(viewport.safeArea)
    contentInset = Margins(viewport.contentInset)
    isMirrored = viewport.layoutDirection == .rightToLeft
    reference = environment.configuration.contentInsetsReference
  }

  /// The content's length across the scroll axis. As in a scroll view, the content inset lies outside it.
  var breadth: Double { max(0, size[axis.crossed] - contentInset.total[axis.crossed]) }

  /// What lies between the bounds and the visible region.
  var obscured: Margins { safeArea + contentInset }

  /// The length of the visible region along the scroll axis.
  var visibleLength: Double { max(0, size[axis] - obscured.total[axis]) }

  /// The room of a section: as long as the viewport, and narrowed across the scroll axis only (rules 4 and 23).
  func container(for sectionReference: ContentInsetsReference) -> Box {
    let whole = Box(size: Vector(axis, along: size[axis], across: breadth))
    let ignoresSafeArea = (sectionReference == .automatic ? reference : sectionReference) == .none
    return ignoresSafeArea ? whole : whole.inset(by: safeArea.only(axis.crossed))
  }
}
