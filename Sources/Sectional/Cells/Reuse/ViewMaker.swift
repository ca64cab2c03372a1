import Foundation

/// A host that makes a new view for each request, where no view can be dequeued. It notes what is registered.
@MainActor
package final class ViewMaker: SectionHost {
  private(set) var registeredTypes: [ElementKind: CollectionReusableView.Type] = [:]

  package init() {}

  package func register(_ type: CollectionCell.Type) {}
  package func register(_ type: CollectionReusableView.Type, ofKind kind: ElementKind) { registeredTypes[kind] = type }
  package func dequeue<Cell: CollectionCell>(_ type: Cell.Type, at indexPath: IndexPath) -> Cell { type.init() }

  package func dequeue<View: CollectionReusableView>(
    _ type: View.Type, ofKind kind: ElementKind, at indexPath: IndexPath
  ) -> View { type.init() }
}
