#if canImport(UIKit)
  import Sectional
  import UIKit

  // These take repaired descriptors.

  extension NSCollectionLayoutSupplementaryItem {
    static func make(anchored item: SupplementaryItem) -> NSCollectionLayoutSupplementaryItem {
      let result = NSCollectionLayoutSupplementaryItem(
        layoutSize: .make(item.layoutSize), elementKind: ElementAddress.kind(for: item.elementKind),
        containerAnchor: .make(item.containerAnchor),
        itemAnchor: .make(item.itemAnchor ?? LayoutAnchor(edges: item.containerAnchor.edges)))
      result.zIndex = item.zIndex
      return result
    }
  }

  extension NSCollectionLayoutBoundarySupplementaryItem {
    static func make(_ item: BoundaryItem, kind: String) -> NSCollectionLayoutBoundarySupplementaryItem {
      let result = NSCollectionLayoutBoundarySupplementaryItem(
        layoutSize: .make(item.layoutSize), elementKind: kind, alignment: .init(item.alignment),
        absoluteOffset: item.absoluteOffset)
      result.extendsBoundary = item.extendsBoundary
      result.pinToVisibleBounds = item.pinToVisibleBounds
      result.zIndex = item.zIndex
      return result
    }
  }

  extension NSCollectionLayoutAnchor {
    fileprivate static func make(_ anchor: LayoutAnchor) -> NSCollectionLayoutAnchor {
      let pairs: [(LayoutAnchor.Edges, NSDirectionalRectEdge)] = [
        (.top, .top), (.leading, .leading), (.bottom, .bottom), (.trailing, .trailing),
      ]
      let edges = NSDirectionalRectEdge(pairs.filter { anchor.edges.contains($0.0) }.map(\.1))
      return anchor.isFractionalOffset
        ? .init(edges: edges, fractionalOffset: anchor.offset) : .init(edges: edges, absoluteOffset: anchor.offset)
    }
  }

  extension NSRectAlignment {
    fileprivate init(_ alignment: BoundaryItem.Alignment) {
      switch alignment {
      case .top: self = .top
      case .topLeading: self = .topLeading
      case .leading: self = .leading
      case .bottomLeading: self = .bottomLeading
      case .bottom: self = .bottom
      case .bottomTrailing: self = .bottomTrailing
      case .trailing: self = .trailing
      case .topTrailing: self = .topTrailing
      }
    }
  }
#endif
