import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// What the data behind an element says about it. Dumps, pictures and the audit are made from this.
package struct ElementDetails {
  package var id: AnyHashable?
  package var appearance: ElementAppearance?
  /// What sizing is asked for the element, or would be if it sized itself.
  package var proposal: SizeProposal?
  /// What sizing answers.
  package var neededSize: CGSize?
  /// The text that sizing measured on the way.
  package var texts: [MeasuredText] = []
  /// The collection that sizing laid out inside the element.
  package var nested: NestedContent?
  /// The parts that the element declares, with frames from its top left corner.
  package var parts: SolvedContent?
  /// Whether a closure waits for the element to be selected.
  package var reactsToTaps: Bool = false

  package var lines: [String] { parts?.parts.flatMap(\.shownLines) ?? texts.flatMap(\.measurement.lines) }
}

extension NestedContent {
  /// A model that is as large as its content, and calls no display closure.
  package func makeModel() -> CollectionModel {
    var settings = settings
    settings.viewport.size = size
    let model = CollectionModel(settings: settings)
    model.set(sections: sections.map(\.withoutDisplayCallbacks))
    return model
  }
}

extension CollectionModel {
  /// The lines of the text that an element's parts show or its sizing function measures, as they are shown.
  public func lines(of element: LayoutElement) -> [String] { details(of: element).lines }

  /// Asks the element's sizing function again and watches it. No view is made.
  package func details(of element: LayoutElement) -> ElementDetails {
    // An element of an earlier layout may name a section that is gone.
    guard element.section.map(content.sections.indices.contains) != false else { return ElementDetails() }
    guard let proposal = presenter.layout.geometry.proposal(for: element) else {
      return ElementDetails(appearance: content.supplementary(for: element)?.appearance, parts: parts(of: element))
    }
    let context = content.context(forSection: element.section, proposal: proposal)
    context.scope.recordedTexts = []
    var details = ElementDetails(proposal: proposal, neededSize: content.size(of: element, in: context))
    details.texts = context.scope.recordedTexts.take() ?? []
    details.nested = content.recordedNesting.take()
    details.parts = parts(of: element)
    if element.category == .cell, let section = element.section.map({ content.sections[$0] }) {
      let item = section.item(at: element.item)
      details.id = item?.id
      details.appearance = item?.appearance
      details.reactsToTaps = item?.onSelect != nil || section.behavior.observes(.select)
    } else {
      details.appearance = content.supplementary(for: element)?.appearance
    }
    return details
  }

  /// The number of elements of all kinds.
  package var elementCount: Int { presenter.layout.geometry.elementCount }
}
