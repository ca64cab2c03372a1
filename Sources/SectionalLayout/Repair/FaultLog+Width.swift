import Foundation

extension FaultLog {
  /// Rewrites a section's `maximumContentWidth` as insets, of the section and of its decorations (rule 50).
  mutating func limitWidth(of section: inout LayoutSection, in container: Box, axis: ScrollAxis) {
    guard var limit = section.maximumContentWidth else { return }
    section.maximumContentWidth = nil
    guard axis == .vertical else {
      return warning(
        .ignoredSetting, at: "maximumContentWidth",
        "The collection scrolls horizontally, so it has no width to keep to.",
        cure: "Remove the setting.")
    }
    let width = CGFloat(container.size.x)
    if limit >= width { return }
    repair(length: &limit, fallback: width, at: "maximumContentWidth")
    guard limit < width else { return }
    let side = Vector(x: Double(width - limit) / 2, y: 0)
    section.contentInsets.add(Margins(start: side, end: side))
    for index in section.decorationItems.indices {
      // A card lies inside the section's insets already.
      guard !section.showsListCard || section.decorationItems[index].elementKind != .listCard else { continue }
      section.decorationItems[index].contentInsets.add(Margins(start: side, end: side))
    }
    // Side insets do not narrow a carousel's container (rule 5), so its fractions have to shrink.
    guard section.orthogonalScrollingBehavior != .none, case .group(var group) = section.arrangement else { return }
    for axis in ScrollAxis.allCases where group.layoutSize[axis].kind == .fractionalWidth {
      group.layoutSize[axis].dimension = max(Self.negligible, group.layoutSize[axis].dimension * limit / width)
    }
    section.arrangement = .group(group)
  }
}

extension LayoutSection {
  fileprivate var showsListCard: Bool {
    if case .list(let list) = arrangement { list.appearance.showsCard } else { false }
  }
}
