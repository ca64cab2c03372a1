import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

extension CollectionContent {
  /// Below this count it costs less to ask every cell for a size than to find out whether any states one.
  private static let countWorthAsking: Int = 10_000

  package func context(forSection section: Int?, availableSize: CGSize) -> SizingContext {
    SizingContext(availableSize: availableSize, scope: scope(of: section))
  }

  package func context(forSection section: Int?, proposal: SizeProposal) -> SizingContext {
    SizingContext(proposal, scope: scope(of: section))
  }

  /// Solves every section afresh.
  func geometry() -> CollectionGeometry {
    geometry(
      of: sections.indices.map { geometry(ofSection: $0, layout: sections[$0].layout(in: environment)) })
  }

  func geometry(of sections: [SectionGeometry]) -> CollectionGeometry {
    let measurer = Measurer(supplementary: { kind, index, _, proposal in
      self.layoutWideView(ofKind: kind, index: index)?
        .size(in: self.context(forSection: nil, proposal: proposal))
    })
    return CollectionGeometry(sections: sections, environment: environment, measurer: measurer)
  }

  package func geometry(ofSection index: Int, layout: LayoutSection) -> SectionGeometry {
    let measurer = measurer(forSection: index)
    // Taken out, since a sizing function may come back here.
    var solver = self.solver.take() ?? SectionSolver()
    defer { self.solver = solver }
    return solver.section(
      layout: layout, itemCount: sections[index].items.statedCount, environment: environment,
      measurer: measurer)
  }

  /// What the engine asks for sizes. Let go of it soon: while it lives, an edit has to copy the section's items.
  package func measurer(forSection index: Int) -> Measurer {
    let section = sections[index]
    let scope = scopes[index]
    var measurer = Measurer(
      supplementary: { kind, index, anchorItem, proposal in
        let context = SizingContext(proposal, scope: scope)
        return section.size(ofKind: kind, index: index, anchorItem: anchorItem, in: context)
      }, isLazy: settings.sizingMode == .lazy)
    if !section.supplementaries.perItem.isEmpty {
      measurer.kindsSizedPerItem = Set(section.supplementaries.perItem.keys)
    }
    if cellsStateSizes(inSection: index) { measurer.item = section.items.measurer(in: scope) }
    return measurer
  }

  private func scope(of section: Int?) -> SizingScope { section.map { scopes[$0] } ?? layoutWideScope }

  /// If they do not, the engine needs no storage for any count.
  private func cellsStateSizes(inSection index: Int) -> Bool {
    let items = sections[index].items
    let scope = scopes[index]
    guard items.count >= Self.countWorthAsking else { return true }
    if scope.typeAskedForASize != items.cellSource {
      scope.typeAskedForASize = items.cellSource
      _ = items.sizer(0, context(forSection: index, availableSize: environment.containerSize))
    }
    return scope.typeWithoutSizes != items.cellSource
  }
}
