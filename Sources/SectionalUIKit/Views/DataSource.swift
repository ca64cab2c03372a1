#if canImport(UIKit)
  import Sectional
  import UIKit

  /// Answers the collection view from the staged data.
  @MainActor
  final class DataSource: NSObject, UICollectionViewDataSource, UICollectionViewDataSourcePrefetching {
    weak var model: CollectionModel?

    private let staged: StagedContent
    private let dequeuer: Dequeuer

    init(staged: StagedContent, dequeuer: Dequeuer) {
      self.staged = staged
      self.dequeuer = dequeuer
    }

    func numberOfSections(in collectionView: UICollectionView) -> Int { staged.sections.count }

    func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
      staged.sections.indices.contains(section) ? staged.sections[section].numberOfElements : 0
    }

    func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell
    {
      view(for: indexPath.count == 2 ? ElementID(cellAt: indexPath) : nil) as? UICollectionViewCell
        ?? dequeuer.dequeue(UICollectionViewCell.self, at: indexPath)
    }

    func collectionView(
      _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
    ) -> UICollectionReusableView {
      let address = SupplementaryAddress(kind: kind, indexPath: indexPath)
      return dequeuer.answering(address) { _ = view(for: staged.id(at: address)) }
    }

    func collectionView(_ collectionView: UICollectionView, prefetchItemsAt indexPaths: [IndexPath]) {
      model?.deferringUpdates(isLayingOut: true) { model?.presenter.surfacePrefetches(indexPaths) }
    }

    func collectionView(_ collectionView: UICollectionView, cancelPrefetchingForItemsAt indexPaths: [IndexPath]) {
      model?.deferringUpdates(isLayingOut: true) { model?.presenter.surfaceCancelsPrefetching(indexPaths) }
    }

    private func view(for id: ElementID?) -> UICollectionReusableView? {
      guard let element = id.flatMap(staged.element) else { return nil }
      return model?.deferringUpdates(isLayingOut: true) {
        let view = staged.content.view(for: element, in: dequeuer)
        if let view { staged.prepareLayout(of: view, as: element.id) }
        return view
      }
    }
  }
#endif
