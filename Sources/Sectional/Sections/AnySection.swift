import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// Any section, frozen as it was when it was wrapped: what a model holds and a batch leaves behind.
@MainActor
public struct AnySection: BaseSection {
  /// What matches the section across updates.
  public private(set) var id: AnyHashable?

  var items: any ItemSource
  var supplementaries: SupplementarySource
  let recipe: LayoutRecipe
  package private(set) var behavior: SectionBehavior
  /// The composed sections whose body this is, from the innermost to the outermost.
  private(set) var origins: [any BaseSection] = []
  /// Those of the origins that can change by themselves.
  private(set) var signals: [ChangeSignal] = []

  /// Counts up whenever the closures of a selected row are called.
  private static var selections: Int = 0

  init(
    id: AnyHashable?, items: any ItemSource, supplementaries: SupplementarySource, behavior: SectionBehavior,
    recipe: LayoutRecipe
  ) {
    self.id = id
    self.items = items
    self.supplementaries = supplementaries
    self.behavior = behavior
    self.recipe = recipe
  }

  /// Wraps a section.
  public init(_ section: any BaseSection) {
    if let erasable = section as? any ErasableSection {
      self = erasable.erased
    } else if let composed = section as? any ComposedSection {
      self.init(composed.body)
      _ = OverrideProbe.declares(.id, section) { id = section.id ?? id }
      origins.append(section)
      if let stateful = section as? any StatefulSection { signals.append(stateful.changeSignal) }
    } else {
      self.init(
        id: section.id, items: CustomItems(section), supplementaries: SupplementarySource(custom: section),
        behavior: SectionBehavior(), recipe: LayoutRecipe(base: section.layout))
    }
  }

  /// The number of items.
  public var numberOfElements: Int { items.count }

  /// The item in a row; `nil` if there is none, or if the section adopts ``BaseSection`` directly.
  public func item(at row: Int) -> AnyItem? { contains(row) ? items.item(at: row) : nil }

  /// Registers each view type that the section dequeues.
  public func register(in host: any SectionHost) {
    items.register(in: host)
    supplementaries.register(in: host)
  }

  /// Dequeues and sets up the cell of an item, or a blank cell for a row that does not exist.
  public func cell(at indexPath: IndexPath, in host: any SectionHost) -> CollectionCell {
    guard indexPath.count == 2, contains(indexPath.item) else {
      host.register(CollectionCell.self)
      return host.dequeue(CollectionCell.self, at: indexPath)
    }
    return items.cell(forRow: indexPath.item, at: indexPath, in: host)
  }

  /// Dequeues and sets up the header.
  public func header(at indexPath: IndexPath, in host: any SectionHost) -> CollectionReusableView? {
    supplementaryView(ofKind: .header, at: indexPath, in: host)
  }

  /// Dequeues and sets up the footer.
  public func footer(at indexPath: IndexPath, in host: any SectionHost) -> CollectionReusableView? {
    supplementaryView(ofKind: .footer, at: indexPath, in: host)
  }

  /// Dequeues and sets up the view of a supplementary element. A badge shows the item in the same row.
  public func supplementaryView(ofKind kind: ElementKind, at indexPath: IndexPath, in host: any SectionHost)
    -> CollectionReusableView?
  {
    supplementaryView(ofKind: kind, at: indexPath, anchorItem: indexPath.last, in: host)
  }

  /// The section's layout descriptor.
  public func layout(in environment: LayoutEnvironment) -> LayoutSection { recipe.layout(in: environment) }

  /// The size that an item needs.
  public func size(forRow row: Int, in context: SizingContext) -> CGSize? {
    contains(row) ? items.sizer(row, context) : nil
  }

  /// The size that the first supplementary element of a kind needs.
  public func size(forSupplementaryOfKind kind: ElementKind, in context: SizingContext) -> CGSize? {
    size(ofKind: kind, index: 0, anchorItem: 0, in: context)
  }

  /// Calls the selection closure of the item's data, then that of the section.
  public func select(row: Int) {
    guard contains(row) else { return }
    let before = Self.selections
    _ = origins.last { origin in OverrideProbe.declares(.select, origin) { origin.select(row: row) } }
    // Unless a composed section has passed the call on to its body.
    guard Self.selections == before else { return }
    Self.selections &+= 1
    items.select(row: row)
    send(.select, row: row)
  }

  /// The section for a model that only looks at it: showing it loads no page and starts no download.
  package var withoutDisplayCallbacks: AnySection {
    var section = self
    for event in [ItemEvent.willDisplay, .didEndDisplay, .prefetch, .cancelPrefetch] {
      section.behavior.handlers[event] = nil
    }
    section.behavior.nearStart = nil
    section.behavior.nearEnd = nil
    section.signals = []
    return section
  }

  func contains(_ row: Int) -> Bool { row >= 0 && row < items.count }

  package func send(_ event: ItemEvent, row: Int) {
    if behavior.observes(event), let item = item(at: row) { behavior.send(event, item) }
  }
}

/// The library's own sections, which have no members that a model could overlook.
@MainActor
protocol ErasableSection {
  var erased: AnySection { get }
}

extension AnySection: ErasableSection {
  var erased: AnySection { self }
}
