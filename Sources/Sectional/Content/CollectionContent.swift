import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// The sections of a collection, and the means to size them.
@MainActor
package final class CollectionContent {
  /// How many sections need each kind of attention.
  @MainActor
  private struct Census {
    var prefetching: Int = 0
    var pagingBack: Int = 0
    var pagingOn: Int = 0
    var endless: Int = 0

    mutating func count(_ section: AnySection, as weight: Int) {
      if section.behavior.prefetches { prefetching += weight }
      if section.behavior.nearStart != nil { pagingBack += weight }
      if section.behavior.nearEnd != nil { pagingOn += weight }
      if section.numberOfElements > LayoutLimits.measuredItems { endless += weight }
    }
  }

  package private(set) var sections: [AnySection] = []
  /// That of the settings.
  package private(set) var environment: LayoutEnvironment
  package var layoutWideViews: [ElementKind: [AnySupplementary]] = [:]
  var emptyState: AnySupplementary?
  let selection: Selection = Selection()

  /// One for each section.
  private(set) var scopes: [SizingScope] = []
  private(set) lazy var layoutWideScope: SizingScope = SizingScope(settings: sharedSettings, source: self)
  /// Whether a change of one item may change sizes in any section.
  private(set) var readsCollectionPreferences: Bool = false
  /// The collection that a sizing function has last laid out inside its element, while `recordedTexts` are collected.
  var recordedNesting: NestedContent?
  var nestsTooDeeply: Bool = false
  /// Lets sections with one descriptor share its solution.
  var solver: SectionSolver?

  private var sharedSettings: Shared<ScreenSettings>
  private var census: Census = Census()
  private var cachedPreferences: LayoutPreferences?
  private var cachedDiagnostics: [CollectionDiagnostic]?

  package init(settings: ScreenSettings) {
    sharedSettings = Shared(settings)
    environment = settings.environment
  }

  package var settings: ScreenSettings { _read { yield sharedSettings.value } }

  /// Content with other sections, and all else as in this one.
  func with(_ sections: [AnySection]) -> CollectionContent {
    let copy = CollectionContent(settings: settings)
    copy.layoutWideViews = layoutWideViews
    copy.replaceSections(0..<0, with: sections)
    return copy
  }

  var prefetches: Bool { census.prefetching > 0 }
  var pages: Bool { census.pagingBack + census.pagingOn > 0 }

  /// Whether pages arrive at the start of a carousel, or with `nil` at that of any section.
  func pagesBack(inCarousel section: Int?) -> Bool {
    census.pagingBack > 0 && section.map { sections[$0].behavior.nearStart != nil } != false
  }

  /// Whether items may be waiting to be measured when they come on screen.
  var measuresLazily: Bool { settings.sizingMode == .lazy || census.endless > 0 }

  var visibleEmptyState: AnySupplementary? {
    emptyState.flatMap { view in sections.allSatisfy { $0.numberOfElements == 0 } ? view : nil }
  }

  package func contains(_ indexPath: IndexPath) -> Bool {
    indexPath.count == 2 && sections.indices.contains(indexPath.section)
      && sections[indexPath.section].contains(indexPath.item)
  }

  /// Takes new sections. Those that `correspondence` pairs with old ones keep what is known about their sizing.
  ///
  /// - Complexity: O(k) for k sections, if they are appended or replace as many.
  func replaceSections(_ range: Range<Int>, with new: [AnySection], following correspondence: Correspondence? = nil) {
    for section in sections[range] { census.count(section, as: -1) }
    for section in new { census.count(section, as: 1) }
    let newScopes = new.indices.map { offset in
      let scope = correspondence?.oldSection(ofNew: range.lowerBound + offset).map { scopes[$0] } ?? makeScope()
      scope.sectionPreferences = nil
      return scope
    }
    sections.replaceSubrange(range, with: new)
    scopes.replaceSubrange(range, with: newScopes)
    for index in new.count == range.count ? range : range.lowerBound..<scopes.count { scopes[index].section = index }
    forgetDerivedValues()
  }

  func replaceItems(_ rows: Range<Int>, inSection section: Int, with new: ItemPage?) {
    sections[section].items.replace(rows, with: new)
    scopes[section].sectionPreferences = nil
    forgetDerivedValues()
  }

  /// Gives an item the data that ``ItemSource/change(ofRow:to:)`` has accepted.
  func updateItem(_ new: some SectionCellData, at indexPath: IndexPath) {
    sections[indexPath.section].items.update(row: indexPath.item, to: new)
    scopes[indexPath.section].sectionPreferences = nil
    forgetDerivedValues()
  }

  /// Takes new settings. Unless `outdatingSizes`, sizes measured so far may be kept.
  func changeSettings(to new: ScreenSettings, outdatingSizes: Bool) {
    sharedSettings = Shared(new)
    environment = new.environment
    layoutWideScope = makeScope()
    scopes = scopes.map { makeScope(section: $0.section, after: outdatingSizes ? nil : $0) }
    forgetDerivedValues()
  }

  /// The diagnostics that need no frames.
  ///
  /// - Complexity: O(n) the first time after an update, which itself hashes only the ids that changed.
  var diagnostics: [CollectionDiagnostic] {
    let ofData = cachedDiagnostics ?? CollectionDiagnostic.duplicateIDs(in: sections) + ignoredDeclarations
    cachedDiagnostics = ofData
    return ofData + settingsDiagnostics
      + (scopes + [layoutWideScope]).compactMap { scope in
        scope.approximatedScalar.map { .approximatedText($0, section: scope.section) }
      }
  }

  private func forgetDerivedValues() {
    cachedPreferences = nil
    cachedDiagnostics = nil
  }

  private func makeScope(section: Int? = nil, after old: SizingScope? = nil) -> SizingScope {
    let scope = SizingScope(settings: sharedSettings, source: self, section: section)
    if let old { scope.inheritNotes(from: old) }
    return scope
  }
}

extension CollectionContent: SizingSource {
  func preferences(ofSection section: Int?) -> LayoutPreferences {
    if let section { return preferences(of: section..<section + 1) }
    readsCollectionPreferences = true
    let preferences = cachedPreferences ?? preferences(of: sections.indices)
    cachedPreferences = preferences
    return preferences
  }

  func isSelected(_ indexPath: IndexPath) -> Bool { selection.selected.contains(indexPath) }

  /// Whether a change of one item of a section may change the sizes of others.
  func sharesPreferences(inSection section: Int) -> Bool {
    readsCollectionPreferences || scopes[section].preferenceReach != nil
  }

  /// The first pass of sizing: asks the cells for their preferences, in a context that has none.
  private func preferences(of range: Range<Int>) -> LayoutPreferences {
    let scope = SizingScope(settings: sharedSettings)
    let context = SizingContext(availableSize: environment.containerSize, scope: scope)
    var result = LayoutPreferences()
    for section in sections[range.clamped(to: sections.indices)] {
      for row in 0..<min(section.numberOfElements, LayoutLimits.measuredItems) {
        guard scope.typeWithoutPreferences != section.items.cellSource, let item = section.item(at: row) else { break }
        result.reduce(item.preferences(in: context))
      }
    }
    return result
  }
}
