import Foundation
import SectionalJSON

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// Reads the descriptor of one section, or the layout-wide one, and collects the content of its views on the way.
struct DescriptorReader {
  /// The n-th element of a kind shows the n-th content, and the last content serves all that remain.
  var contents: [ElementKind: [FileContent?]] = [:]
  var anchoredKinds: Set<ElementKind> = []
  var supplementaryCount: Int = 0

  mutating func configuration(_ object: FileObject) throws -> LayoutConfiguration {
    try LayoutConfiguration(
      scrollDirection: object["scrollDirection"]?.choice() ?? .vertical,
      interSectionSpacing: object["interSectionSpacing"]?.number() ?? 0,
      contentInsetsReference: object["contentInsetsReference"]?.choice() ?? .safeArea,
      boundarySupplementaryItems: boundaryItems(of: object))
  }

  mutating func section(_ object: FileObject) throws -> LayoutSection {
    // In the order in which the engine numbers elements that share a kind.
    let boundaryItems = try boundaryItems(of: object)
    let decorationItems = try object["decorationItems"]?.list().map { try decorationItem($0) } ?? []
    var section = LayoutSection(arrangement: try arrangement(of: object))
    section.boundarySupplementaryItems = boundaryItems
    section.decorationItems = decorationItems
    section.contentInsets = try object["contentInsets"]?.insets() ?? .zero
    section.contentInsetsReference = try object["contentInsetsReference"]?.choice() ?? .automatic
    section.interGroupSpacing = try object["interGroupSpacing"]?.number() ?? 0
    section.supplementariesFollowContentInsets = try object["supplementariesFollowContentInsets"]?.boolean() ?? true
    section.orthogonalScrollingBehavior =
      try object["orthogonalScrollingBehavior"]?.choice() ?? OrthogonalScrollingBehavior.none
    return section
  }

  private mutating func arrangement(of section: FileObject) throws -> LayoutSection.Arrangement {
    let (key, value) = try section.one(of: ["group", "flow", "waterfall", "list"])
    return switch key {
    case "group": .group(try group(value.object(.group), depth: 1))
    case "flow": .flow(try flow(value.object(.flow)))
    case "waterfall": .waterfall(try waterfall(value.object(.waterfall)))
    default: .list(try list(value.object(.list)))
    }
  }

  private func flow(_ object: FileObject) throws -> LayoutFlow {
    let standard = LayoutFlow()
    return try LayoutFlow(
      itemSize: object["itemSize"]?.size() ?? standard.itemSize,
      lineSpacing: object["lineSpacing"]?.number() ?? standard.lineSpacing,
      interItemSpacing: object["interItemSpacing"]?.number() ?? standard.interItemSpacing,
      alignment: object["alignment"]?.choice() ?? standard.alignment,
      stretchesLastItem: object["stretchesLastItem"]?.boolean() ?? standard.stretchesLastItem)
  }

  private func waterfall(_ object: FileObject) throws -> LayoutWaterfall {
    try LayoutWaterfall(
      columns: object.required("columns").integer(in: Int.min...LayoutLimits.slotsInGroup),
      columnSpacing: object["columnSpacing"]?.number() ?? 0, interItemSpacing: object["interItemSpacing"]?.number() ?? 0
    )
  }

  private func list(_ object: FileObject) throws -> LayoutList {
    let standard = LayoutList()
    return try LayoutList(
      estimatedRowHeight: object["estimatedRowHeight"]?.number() ?? standard.estimatedRowHeight,
      showsSeparators: object["showsSeparators"]?.boolean() ?? standard.showsSeparators,
      separatorInsets: object["separatorInsets"]?.insets() ?? standard.separatorInsets)
  }
}
