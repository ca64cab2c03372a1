import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// A solved section in the form that a compositional layout takes.
package struct HostedSection {
  /// Repaired, with unique kinds, and arranged by a group or as a vertical list.
  package private(set) var layout: LayoutSection
  package private(set) var aliases: KindAliases = KindAliases()

  /// The section under its aliases, unmeasured; `nil` if it needs none.
  private var aliased: CollectionGeometry?

  init(_ solved: SectionGeometry, environment: LayoutEnvironment) {
    // The section alone, from left to right: UIKit does the mirroring.
    var alone = environment
    alone.viewport.layoutDirection = .leftToRight
    alone.configuration.boundarySupplementaryItems = []
    var unique = solved.layout
    aliases.rename(in: &unique)
    layout = solved.repairedLayout
    if unique != solved.layout {
      let renamed = SectionGeometry(layout: unique, itemCount: solved.itemCount, environment: alone, measurer: .none)
      layout = renamed.repairedLayout
      aliased = CollectionGeometry(sections: [renamed], environment: alone, measurer: .none)
    }
    switch layout.arrangement {
    case .flow, .waterfall:
      let geometry = CollectionGeometry(sections: [solved], environment: alone, measurer: .none)
      layout.arrangement = .group(groupOfFrames(in: geometry))
    case .list(let list) where alone.scrollDirection == .horizontal:
      // UIKit's lists only scroll vertically.
      let size = LayoutSize(width: .estimated(list.estimatedRowHeight), height: .fractionalHeight(1))
      layout.arrangement = .group(.horizontal(layoutSize: size, subitems: [LayoutItem(layoutSize: size)]))
    case .group, .list: break
    }
  }

  /// The row on which an anchored element hangs, if the section has aliases.
  func anchorItem(ofAlias alias: ElementKind, index: Int) -> Int? {
    aliased?.element(ofKind: alias, section: 0, item: index)?.anchorItem
  }

  /// One custom group that holds every cell. That of an empty section has a frame too, since UIKit demands one.
  private func groupOfFrames(in geometry: CollectionGeometry) -> LayoutGroup {
    let rows = 0..<min(geometry.sections[0].itemCount, LayoutLimits.measuredItems)
    var frames = rows.compactMap { geometry.frame(ofItem: $0, inSection: 0) }
    if frames.isEmpty { frames = [CGRect(x: 0, y: 0, width: 1, height: 1)] }
    let cells = frames.reduce(frames[0]) { $0.union($1) }
    let section = geometry.frame(ofSection: 0) ?? .zero
    var size: LayoutSize = .full
    var origin = cells.origin
    if geometry.environment.scrollDirection == .vertical {
      size.height = .absolute(max(1, cells.height))
      origin.x = section.minX + layout.contentInsets.leading
    } else {
      size.width = .absolute(max(1, cells.width))
      origin.y = section.minY + layout.contentInsets.top
    }
    return .custom(layoutSize: size, frames: frames.map { $0.offsetBy(dx: -origin.x, dy: -origin.y) })
  }
}
