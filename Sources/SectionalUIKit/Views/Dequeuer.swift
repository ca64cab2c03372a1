#if canImport(UIKit)
  import Sectional
  import UIKit

  /// Dequeues views for sections. It registers a type when it is first asked for, so none can be forgotten.
  @MainActor
  final class Dequeuer: SectionHost {
    private let collectionView: UICollectionView
    private var registry: ReuseRegistry = ReuseRegistry()
    private var dequeuedKinds: Set<String> = []
    /// What UIKit is asking for. Sections know the element by another kind and index.
    private var request: SupplementaryAddress?
    /// The view to hand out instead of dequeuing, which UIKit allows once for each request and never outside one.
    private var current: UICollectionReusableView?

    init(collectionView: UICollectionView) { self.collectionView = collectionView }

    var statistics: ReuseStatistics {
      var statistics = ReuseStatistics()
      statistics.registrations = registry.count
      return statistics
    }

    var visibleSupplementaries: [(SupplementaryAddress, UICollectionReusableView)] {
      dequeuedKinds.sorted().flatMap { kind in
        collectionView.indexPathsForVisibleSupplementaryElements(ofKind: kind).compactMap { indexPath in
          collectionView.supplementaryView(forElementKind: kind, at: indexPath)
            .map { (SupplementaryAddress(kind: kind, indexPath: indexPath), $0) }
        }
      }
    }

    func register(_ type: CollectionCell.Type) { _ = identifier(for: type) }

    /// Waits for the dequeue, which alone knows UIKit's name for the kind.
    func register(_ type: CollectionReusableView.Type, ofKind kind: ElementKind) {}

    func dequeue<Cell: CollectionCell>(_ type: Cell.Type, at indexPath: IndexPath) -> Cell {
      collectionView.dequeueReusableCell(withReuseIdentifier: identifier(for: type), for: indexPath) as? Cell
        ?? type.init()
    }

    func dequeue<View: CollectionReusableView>(_ type: View.Type, ofKind kind: ElementKind, at indexPath: IndexPath)
      -> View
    {
      if current == nil, let request {
        let identifier = registry.identifier(for: type, kind: ElementKind(rawValue: request.kind)) {
          collectionView.register(type, forSupplementaryViewOfKind: request.kind, withReuseIdentifier: $0)
        }
        dequeuedKinds.insert(request.kind)
        current = collectionView.dequeueReusableSupplementaryView(
          ofKind: request.kind, withReuseIdentifier: identifier, for: request.indexPath)
      }
      if let view = current as? View, Swift.type(of: view) == type { return view }
      return type.init()
    }

    /// The one view that `setUp` dequeues. If it dequeues none, a blank one: UIKit throws without.
    func answering(_ address: SupplementaryAddress, setUp: () -> Void)
      -> UICollectionReusableView
    {
      request = address
      defer {
        request = nil
        current = nil
      }
      setUp()
      return current
        ?? dequeue(UICollectionReusableView.self, ofKind: ElementKind(rawValue: address.kind), at: address.indexPath)
    }

    /// Runs `setUp` so that it gets `view` again, and returns whether that was of the type it asked for.
    func canReuse(_ view: UICollectionReusableView, for setUp: () -> UICollectionReusableView?) -> Bool {
      current = view
      defer { current = nil }
      return setUp().map { $0 === view } ?? (type(of: view) == UICollectionReusableView.self)
    }

    private func identifier(for type: CollectionCell.Type) -> String {
      registry.identifier(for: type, kind: .cell) { collectionView.register(type, forCellWithReuseIdentifier: $0) }
    }
  }
#endif
