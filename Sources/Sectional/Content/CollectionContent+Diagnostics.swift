import Foundation

extension CollectionContent {
  /// What the sections declare to no effect.
  var ignoredDeclarations: [CollectionDiagnostic] {
    var found = [CollectionDiagnostic]()
    for (index, section) in sections.enumerated() where found.count < CollectionDiagnostic.countWorthNaming {
      for var diagnostic in section.ignoredDeclarations(in: environment) {
        diagnostic.section = index
        found.append(diagnostic)
      }
    }
    return found
  }

  var settingsDiagnostics: [CollectionDiagnostic] {
    var found = [CollectionDiagnostic]()
    if !(settings.text.scale > 0 && settings.text.scale.isFinite) {
      found.append(.invalidTextScale(settings.text.scale))
    }
    if nestsTooDeeply { found.append(.nestedTooDeeply) }
    if settings.keyboardHeight > 0, settings.configuration.scrollDirection == .horizontal {
      found.append(
        .ignored(
          "keyboardHeight", because: "Content that scrolls sideways cannot move clear of a keyboard.",
          cure: "Make the view shorter instead."))
    }
    let placed = settings.configuration.boundarySupplementaryItems.map(\.elementKind)
    return found
      + Set(layoutWideViews.keys).subtracting(placed).map(\.rawValue).sorted().map {
        .ignored(
          "layoutWideViews", because: "The configuration has no boundary item of the kind \"\($0)\".",
          cure: "Add one to `configuration.boundarySupplementaryItems`.")
      }
  }
}
