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

  func outdate(_ ids: [ElementID]) { outdated += ids.filter(shown.containsElement) }

  func show(_ elements: [LayoutElement]) -> [ShownView] {
    // Most changes are off screen, and at most move what is on it.
    if outdated.isEmpty, shown.showsTheSame(as: elements) {
      for index in shown.indices {
        if shown[index].element.frame != elements[index].frame { shown[index].view?.frame = elements[index].frame }
        shown[index].element = elements[index]
      }
      return shown
    }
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

extension [ShownView] {
  fileprivate func containsElement(_ id: ElementID) -> Bool { contains { $0.element.id == id } }
  fileprivate func showsTheSame(as elements: [LayoutElement]) -> Bool {
    elementsEqual(elements) { $0.element.id == $1.id }
  }
}
