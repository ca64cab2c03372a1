/// A section's descriptor as a function of the environment: a base, and the modifiers' changes to it.
///
/// The two are kept apart so that the order of modifiers does not matter.
struct LayoutRecipe {
  var base: (LayoutEnvironment) -> LayoutSection
  /// Whether the base is a closure of the user's, which may give another descriptor on another screen.
  var isAdaptive: Bool = false
  var adjustments: [(inout LayoutSection) -> Void] = []
  var boundaryItems: [BoundaryItem] = []

  init(base: @escaping (LayoutEnvironment) -> LayoutSection) { self.base = base }

  func layout(in environment: LayoutEnvironment) -> LayoutSection {
    var layout = base(environment)
    if !boundaryItems.isEmpty {
      let overridden = layout.boundarySupplementaryItems.map(\.elementKind)
      layout.boundarySupplementaryItems += boundaryItems.filter { !overridden.contains($0.elementKind) }
    }
    for adjust in adjustments { adjust(&layout) }
    return layout
  }
}
