import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// The data that a collection view believes it shows. During an update it lags behind the model, batch by batch.
@MainActor
package final class StagedContent {
  private let layout: ScreenLayout
  /// What stands in for the model's content and its geometry until the update's last change of structure.
  private var stage: (content: CollectionContent, geometry: CollectionGeometry)?
  /// Filled as the collection view's layout asks.
  private var hosted: [Int: HostedSection] = [:]

  package init(layout: ScreenLayout) { self.layout = layout }

  package var content: CollectionContent { stage?.content ?? layout.content }
  package var geometry: CollectionGeometry { stage?.geometry ?? layout.geometry }
  package var sections: [AnySection] { content.sections }
  package var environment: LayoutEnvironment { content.settings.environment }
  package var isLagging: Bool { stage != nil }

  /// A section as the layout takes it; `nil` if there is no such section.
  package func section(at index: Int) -> HostedSection? {
    guard geometry.sections.indices.contains(index) else { return nil }
    if hosted[index] == nil { hosted[index] = HostedSection(geometry.sections[index], environment: environment) }
    return hosted[index]
  }

  /// Keeps the present data while the model takes new data.
  package func hold() { stage = (layout.content.with(layout.content.sections), layout.geometry) }

  /// Takes the data that holds between two changes of structure.
  package func advance(to sections: [AnySection]) {
    let content = layout.content.with(sections)
    stage = (content, content.geometry())
    hosted = [:]
  }

  /// Takes the model's data.
  ///
  /// - Parameters:
  ///   - correspondence: What has become of the sections; `nil` if they are where they were.
  ///   - changedSections: Those that may have other frames within them.
  /// - Returns: Whether a section that was there before needs another descriptor.
  @discardableResult
  package func catchUp(_ correspondence: Correspondence? = nil, changedSections: [Int]) -> Bool {
    stage = nil
    if let correspondence {
      hosted = hosted.reduce(into: [:]) { carried, old in
        if let index = correspondence.newSection(ofOld: old.key) { carried[index] = old.value }
      }
    }
    let differing = changedSections.count { index in
      hosted.removeValue(forKey: index).map { $0.layout != section(at: index)?.layout } == true
    }
    return differing > 0
  }
}

extension UpdateBatch<[AnySection]> {
  /// Whether any section or item gets another place.
  package var changesStructure: Bool {
    !(deleteSections.isEmpty && insertSections.isEmpty && moveSections.isEmpty && deleteItems.isEmpty
      && insertItems.isEmpty && moveItems.isEmpty)
  }
}
