import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

extension StagedContent {
  /// The configuration with its senseless numbers replaced.
  package var repairedConfiguration: LayoutConfiguration {
    // Layout-wide items follow the rules of a section's, so an empty section repairs them.
    var configuration = environment.configuration
    var descriptor = LayoutSection(list: LayoutList(estimatedRowHeight: LayoutLimits.length))
    descriptor.boundarySupplementaryItems = configuration.boundarySupplementaryItems
    descriptor.interGroupSpacing = configuration.interSectionSpacing
    let section = SectionGeometry(layout: descriptor, itemCount: 0, environment: environment, measurer: .none)
    let repaired = HostedSection(section, environment: environment).layout
    configuration.boundarySupplementaryItems = repaired.boundarySupplementaryItems
    configuration.interSectionSpacing = repaired.interGroupSpacing
    return configuration
  }

  /// An element as the engine has it; `nil` if there is none.
  package func element(_ id: ElementID) -> LayoutElement? {
    geometry.element(ofKind: id.kind, section: id.section, item: id.item)
  }

  /// The element that is the n-th of an alias in a section.
  package func id(ofAlias alias: ElementKind, section: Int, index: Int) -> ElementID? {
    guard let hosted = self.section(at: section) else { return nil }
    let original = hosted.aliases[alias]
    var id = ElementID(kind: original.kind, section: section, item: original.occurrence + index)
    guard let row = hosted.anchorItem(ofAlias: alias, index: index),
      let cell = element(ElementID(cellAt: [section, row]))
    else { return id }
    let hanging = geometry.elements(in: cell.frame.insetBy(dx: -1, dy: -1))
    id.item = hanging.first { $0.kind == id.kind && $0.section == section && $0.anchorItem == row }?.item ?? id.item
    return id
  }

  /// `fitting`, with each self-sizing length that the element states in place of its own.
  package func size(of id: ElementID, fitting: CGSize) -> CGSize {
    guard let element = element(id), let proposal = geometry.proposal(for: element),
      proposal.sizesWidth || proposal.sizesHeight,
      let stated = content.size(of: element, in: content.context(forSection: id.section, proposal: proposal))
    else { return fitting }
    func length(_ stated: CGFloat, isRead: Bool, else fallback: CGFloat) -> CGFloat {
      isRead && stated >= 0 && stated.isFinite ? min(stated, LayoutLimits.length) : fallback
    }
    return CGSize(
      width: length(stated.width, isRead: proposal.sizesWidth, else: fitting.width),
      height: length(stated.height, isRead: proposal.sizesHeight, else: fitting.height))
  }

  /// Tells a view that has just been set up what sizing knew, before it is sized.
  package func prepareLayout(of view: CollectionReusableView, as id: ElementID) {
    guard var element = element(id) else { return }
    element.frame.size = size(of: id, fitting: view.frame.size)
    content.prepareLayout(of: view, as: element)
  }

  /// The class of a decoration; `nil` if its kind was given none.
  package func decorationType(ofKind alias: ElementKind, inSection index: Int) -> CollectionReusableView.Type? {
    guard let id = id(ofAlias: alias, section: index, index: 0) else { return nil }
    guard let custom = sections[index].supplementaries.custom else {
      return sections[index].supplementary(ofKind: id.kind, index: id.item, anchorItem: nil)?.viewType
    }
    let maker = ViewMaker()
    custom.register(in: maker)
    return maker.registeredTypes[id.kind]
  }
}
