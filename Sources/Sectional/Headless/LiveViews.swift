import Foundation

/// Keeps a view on each visible element of the headless surface.
@MainActor
final class LiveViews {
  let pool: ReusePool = ReusePool()

  private let content: CollectionContent
  private var shown: [ShownView] = []
  private var outdated: [ElementID] = []
  /// The last view that was made for an element that is not on screen.
  private var lent: (view: CollectionReusableView, kind: ElementKind)?

  init(content: CollectionContent) { self.content = content }

  /// Carries the views to their new places, and recycles those that cannot stay.
  func follow(_ update: CollectionUpdate) {
    shown = shown.compactMap { old in
      guard let (element, isOutdated) = update.fate(of: old.element) else {
        recycle(old)
        return nil
      }
      if isOutdated, element.category == .cell { outdated.append(element.id) }
      return ShownView(element: element, view: old.view)
    }
  }

  func outdate(_ ids: [ElementID]) { outdated += ids.filter { id in shown.contains { $0.element.id == id } } }

  func show(_ elements: [LayoutElement]) -> [ShownView] {
    // Most changes are off screen.
    if outdated.isEmpty, shown.elementsEqual(elements, by: { $0.element == $1 }) { return shown }
    var live = Dictionary(shown.map { ($0.element.id, $0) }) { first, _ in first }
    let staying = elements.map { live.removeValue(forKey: $0.id) }
    // The views that leave are recycled before any new one is needed.
    for old in shown where live[old.element.id] != nil { recycle(old) }
    let stale = Set(outdated)
    outdated = []
    shown = zip(elements, staying).map { element, old in
      var view = old?.view
      if old == nil || stale.contains(element.id) {
        view = pool.reconfiguring(view, ofKind: element.kind) { content.view(for: element, in: pool) }
      }
      view?.frame = element.frame
      return ShownView(element: element, view: view)
    }
    return shown
  }

  /// A view that stays its caller's for as long as that holds it.
  func lend(for element: LayoutElement) -> CollectionReusableView? {
    if var previous = lent.take(), isKnownUniquelyReferenced(&previous.view) {
      pool.recycle(previous.view, ofKind: previous.kind)
    }
    let view = content.view(for: element, in: pool)
    view?.frame = element.frame
    lent = view.map { ($0, element.kind) }
    return view
  }

  private func recycle(_ old: ShownView) {
    if let view = old.view { pool.recycle(view, ofKind: old.element.kind) }
  }
}
