import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// Keeps the engine's geometry true to the content, solving again only what changed.
///
/// The headless surface shows these frames. A collection view takes its descriptors and its proposals from here, and
/// the frames of flows and waterfalls.
@MainActor
package final class ScreenLayout {
  package let content: CollectionContent
  package private(set) var geometry: CollectionGeometry

  /// What stands in for the geometry while that is being changed.
  private var blank: CollectionGeometry

  package init(content: CollectionContent) {
    self.content = content
    blank = content.geometry(of: [])
    geometry = content.geometry()
  }

  /// Follows an update that the content has taken, and returns the sections that may have other frames within them.
  ///
  /// - Complexity: That of the sections in the update's range, unless cells read the whole collection's preferences.
  func follow(_ update: CollectionUpdate) -> [Int] {
    let correspondence = update.correspondence
    let kept = correspondence.keptRuns
    let changesAnyItem = !correspondence.keepsSectionsInPlace || kept.contains { $0 != nil }
    let reachesAll = content.readsCollectionPreferences && changesAnyItem
    let old = reachesAll ? geometry.sections.indices : correspondence.oldSections
    let new = reachesAll ? content.sections.indices : correspondence.newSections
    let changed = solve(new, replacing: old, oldSection: correspondence.oldSection) { index, section in
      let keptRuns = correspondence.newSections.contains(index) ? kept[index - correspondence.firstSection] : nil
      let reach = content.scopes[index].preferenceReach
      if update.batches == nil || reach == .collection && changesAnyItem || reach == .section && keptRuns != nil {
        return .solveAgain
      }
      let sizesBadges = !content.sections[index].supplementaries.perItem.isEmpty
      guard keptRuns != nil || sizesBadges || correspondence.refreshesSupplementaries(ofNewSection: index) else {
        return .keep
      }
      return .update(keptRuns ?? [KeptRun(oldStart: 0, newStart: 0, count: section.itemCount)])
    }
    if reachesAll || update.batches == nil { arrangeAgain() }
    return changed
  }

  /// Follows a change of the content's settings, and returns the sections that may have other frames within them.
  func adoptSettings(outdatingSizes: Bool) -> [Int] {
    let old = geometry.environment
    let new = content.environment
    let keepsSizes = !outdatingSizes && new.solvesSections(like: old)
    let all = content.sections.indices
    let changed = solve(all, replacing: all, oldSection: Optional.some) { index, _ in
      keepsSizes && !content.scopes[index].sizesAreOutdated(from: old.traits, to: new.traits) ? .keep : .solveAgain
    }
    arrangeAgain()
    return changed
  }

  func remeasureItem(at indexPath: IndexPath, evenIfLazy: Bool) {
    var measurer = content.measurer(forSection: indexPath.section)
    if evenIfLazy { measurer.isLazy = false }
    change { $0.modifySection(indexPath.section) { $0.remeasure(item: indexPath.item, measurer: measurer) } }
  }

  /// Changes the geometry in place, but away from where a sizing function that reads the model would trap on it.
  func change<Result>(_ body: (inout CollectionGeometry) -> Result) -> Result {
    swap(&blank, &geometry)
    defer { swap(&blank, &geometry) }
    return body(&blank)
  }

  /// What becomes of a solved section whose descriptor is the same as before.
  private enum Reuse {
    case keep, solveAgain
    case update([KeptRun])
  }

  /// Returns the new sections that have changed.
  private func solve(
    _ new: Range<Int>, replacing old: Range<Int>, oldSection: (Int) -> Int?, reuse: (Int, SectionGeometry) -> Reuse
  ) -> [Int] {
    let environment = content.environment
    var changed = [Int]()
    change { geometry in
      // Sections that change places are taken out, so that their storage is changed in place instead of being copied.
      let staysInPlace = new == old && new.allSatisfy { oldSection($0) == $0 }
      var taken: [SectionGeometry?] = staysInPlace ? [] : geometry.sections[old].map { $0 }
      if !staysInPlace { geometry.replaceSections(old, with: []) }
      var placed = [SectionGeometry]()
      for index in new {
        let layout = content.sections[index].layout(in: environment)
        var isChanged = true
        if staysInPlace {
          geometry.modifySection(index) { isChanged = bringUpToDate(&$0, at: index, layout: layout, reuse: reuse) }
        } else if var section = oldSection(index).flatMap({ taken[$0 - old.lowerBound].take() }) {
          isChanged = bringUpToDate(&section, at: index, layout: layout, reuse: reuse)
          placed.append(section)
        } else {
          placed.append(content.geometry(ofSection: index, layout: layout))
        }
        if isChanged { changed.append(index) }
      }
      if !staysInPlace { geometry.replaceSections(new.lowerBound..<new.lowerBound, with: placed) }
    }
    return changed
  }

  /// Returns whether the section has changed.
  private func bringUpToDate(
    _ section: inout SectionGeometry, at index: Int, layout: LayoutSection, reuse: (Int, SectionGeometry) -> Reuse
  ) -> Bool {
    switch section.layout == layout ? reuse(index, section) : .solveAgain {
    case .keep: return false
    case .solveAgain: section = content.geometry(ofSection: index, layout: layout)
    case .update(let kept):
      section.update(
        itemCount: content.sections[index].items.statedCount, keeping: kept,
        measurer: content.measurer(forSection: index))
    }
    return true
  }

  /// Puts the sections into the present environment, and measures the layout-wide items.
  private func arrangeAgain() {
    let offset = geometry.contentOffset
    geometry = content.geometry(of: geometry.sections)
    geometry.contentOffset = offset
  }
}

extension LayoutEnvironment {
  /// Whether the two differ only in what no section's geometry depends on: what covers the ends of the scroll axis.
  fileprivate func solvesSections(like other: LayoutEnvironment) -> Bool {
    var aligned = other
    aligned.traits = traits
    aligned.configuration.interSectionSpacing = configuration.interSectionSpacing
    let ends: [WritableKeyPath<LayoutInsets, CGFloat>] =
      scrollDirection == .vertical ? [\.top, \.bottom] : [\.leading, \.trailing]
    for end in ends {
      aligned.viewport.contentInset[keyPath: end] = viewport.contentInset[keyPath: end]
      aligned.viewport.safeArea[keyPath: end] = viewport.safeArea[keyPath: end]
    }
    return aligned == self
  }
}
