import Foundation

/// What a list's appearance puts around its rows, beyond what plain insets can say (rule 47).
struct ListFrame: Sendable {
  /// The card's position among the section's decorations. Its insets count from the rows.
  var cardIndex: Int?
  /// The room that is added before the section if it is the first that shows, and after it if it is the last.
  var startMargin: Double = 0
  var endMargin: Double = 0

  var hasMargins: Bool { startMargin != 0 || endMargin != 0 }

  init() {}

  /// Rewrites a list's appearance as insets and a decoration, and leaves only how its corners and separators look.
  init(rewriting section: inout LayoutSection, axis: ScrollAxis) {
    guard case .list(var list) = section.arrangement, list.appearance != .plain else { return }
    let appearance = list.appearance
    func hasBoundaryItem(at end: Double) -> Bool {
      section.boundarySupplementaryItems.contains { $0.extendsBoundary && $0.alignment.edges.unitPoint[axis] == end }
    }
    let half = Double(appearance.sectionSpacing) / 2
    let side = Double(appearance.sideInset)
    let before = hasBoundaryItem(at: 0) ? 0 : half
    let after = hasBoundaryItem(at: 1) ? 0 : half
    startMargin = before
    endMargin = hasBoundaryItem(at: 1) ? 0 : Double(appearance.endSpacing) - half
    section.contentInsets.add(
      Margins(start: Vector(axis, along: before, across: side), end: Vector(axis, along: after, across: side)))
    list.separatorInsets.add(Margins(end: Vector(axis, along: 0, across: Double(appearance.separatorTrailingInset))))
    if appearance.showsCard {
      cardIndex = section.decorationItems.firstIndex { $0.elementKind == .listCard } ?? section.decorationItems.count
      if cardIndex == section.decorationItems.count {
        section.decorationItems.append(.background(elementKind: .listCard))
      }
    }
    list.appearance = ListAppearance(
      cornerRadius: appearance.cornerRadius, separatorThickness: appearance.separatorThickness,
      showsLastSeparator: appearance.showsLastSeparator)
    section.arrangement = .list(list)
  }
}
