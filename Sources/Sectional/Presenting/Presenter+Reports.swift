import Foundation

// What a surface reports when it lays itself out, as a collection view does under a finger. During a change the
// presenter looks for itself instead.
extension Presenter {
  package func surfaceWillShow(_ view: ShownView) { reporting { ledger.recordArrival(of: view) } }
  package func surfaceDidHide(_ view: CollectionReusableView) { reporting { ledger.recordDeparture(of: view) } }
  package func surfacePrefetches(_ indexPaths: [IndexPath]) { reporting { indexPaths.forEach(ledger.prefetch) } }

  package func surfaceCancelsPrefetching(_ indexPaths: [IndexPath]) {
    reporting { indexPaths.forEach(ledger.cancelPrefetch) }
  }

  package func surfaceDidEndScrollAnimation() { presenting(placeKeeper.scrollAnimationDidEnd) }

  private func reporting(_ record: () -> Void) {
    guard !isPresenting else { return }
    record()
    callDueClosures()
  }
}
