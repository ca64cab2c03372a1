import Foundation

// Finds what a section declares to no effect.
extension AnySection {
  /// - Parameter environment: What the descriptor is asked for. One that adapts to it is taken on trust.
  func ignoredDeclarations(in environment: LayoutEnvironment) -> [CollectionDiagnostic] {
    var found = ignoredCallbacks + misdeclaredProperties + origins.flatMap { ignoredMembers(of: $0, in: environment) }
    found += supplementaries.kindsWithUnusedData.map {
      .ignored(
        "\($0)Data", because: "The \($0)'s type gives no `\($0)Item()`, so nothing shows this data.",
        cure: "Return an item from `\($0)Item()`, or pass no data.")
    }
    guard !recipe.isAdaptive, supplementaries.custom == nil else { return found }
    let layout = layout(in: environment)
    if behavior.hasSwipeActions, !layout.allowsSwiping(in: environment) {
      found.append(.swipeOutsideList(section: nil))
    }
    if layout.hasBadgesThatCannotScroll {
      found.append(
        .ignored(
          "supplementaryItems",
          because: "In an app, badges on the cells of a custom group do not scroll with a carousel.",
          cure: "Describe the cards with items, or draw the badge inside the cell."))
    }
    let unplaced = Set(supplementaries.fixed.keys).union(supplementaries.perItem.keys).subtracting(layout.elementKinds)
    return found
      + unplaced.map(\.rawValue).sorted().map {
        .ignored(
          "supplementary", because: "The descriptor has no element of the kind \"\($0)\", so its view never shows.",
          cure: "Add an item of that kind to the descriptor, or use `boundary`, `badge` or `background`.")
      }
  }

  private var ignoredCallbacks: [CollectionDiagnostic] {
    var found = [CollectionDiagnostic]()
    if behavior.observes(.deselect), !behavior.keepsSelection {
      found.append(
        .ignored(
          "onDeselect", because: "The section keeps no selection.", cure: "Remove it, or `keepsSelection(false)`."))
    }
    if behavior.preview != nil, behavior.actions[.contextMenu] == nil {
      found.append(.ignored("contextMenuPreview", because: "The section has no menu.", cure: "Add `contextMenu`."))
    }
    if behavior.canMove != nil, items.refusal(toHold: nil) != nil {
      found.append(.ignored("onMove", because: "Lazy items cannot be moved.", cure: "Give the section an array."))
    }
    return found
  }

  /// Stored properties that have a requirement's name but not its type, so that Swift uses the default instead.
  private var misdeclaredProperties: [CollectionDiagnostic] {
    func stored(_ name: String, in value: Any) -> Any? { Mirror(reflecting: value).descendant(name) }
    var found = [CollectionDiagnostic]()
    let sections = origins + [supplementaries.custom].compactMap { $0 }
    if id == nil, sections.contains(where: { stored("id", in: $0).map { type(of: $0) != AnyHashable?.self } == true }) {
      found.append(
        .ignored(
          "id", because: "The section's `id` is of another type than `AnyHashable?`, so it is matched by its order.",
          cure: "Declare `let id: AnyHashable?`."))
    }
    let data = items.refusal(toHold: nil) == nil ? item(at: 0)?.data : nil
    if let data, data.onSelect == nil, let closure = stored("onSelect", in: data),
      type(of: closure) != VoidClosure?.self
    {
      found.append(
        .ignored(
          "items[0].onSelect", because: "It is of another type than `VoidClosure?`, so selecting does not call it.",
          cure: "Declare `let onSelect: VoidClosure?`, or give it another name."))
    }
    return found
  }

  private func ignoredMembers(of origin: any BaseSection, in environment: LayoutEnvironment) -> [CollectionDiagnostic] {
    let host = ViewMaker()
    let context = SizingContext(availableWidth: environment.containerSize.width)
    var calls: [OverrideProbe.Member: () -> Any?] = [
      .numberOfElements: { origin.numberOfElements }, .register: { origin.register(in: host) },
      .layout: { origin.layout(in: environment) }, .header: { origin.header(at: [0, 0], in: host) },
      .footer: { origin.footer(at: [0, 0], in: host) },
      .supplementaryView: { origin.supplementaryView(ofKind: .header, at: [0, 0], in: host) },
      .supplementarySize: { origin.size(forSupplementaryOfKind: .header, in: context) },
    ]
    if contains(0) {
      calls[.cell] = { origin.cell(at: [0, 0], in: host) }
      calls[.rowSize] = { origin.size(forRow: 0, in: context) }
    }
    return OverrideProbe.Member.allCases.compactMap { member in
      guard let call = calls[member], OverrideProbe.declares(member, origin, call: { _ = call() }) else { return nil }
      return .ignored(
        member.rawValue, because: "`\(type(of: origin))` is a composed section, so a model asks its body instead.",
        cure: "Say it in the body, or adopt `BaseSection` alone.")
    }
  }
}

@MainActor
extension CollectionDiagnostic {
  static func swipeOutsideList(section: Int?) -> Self {
    .ignored(
      "swipeActions", section: section, because: "Only the rows of a list that scrolls vertically can be swiped.",
      cure: "Lay the section out by a `LayoutList`, or use `contextMenu`.")
  }
}

extension LayoutSection {
  func allowsSwiping(in environment: LayoutEnvironment) -> Bool {
    guard case .list = arrangement else { return false }
    return environment.scrollDirection == .vertical && orthogonalScrollingBehavior == .none
  }

  fileprivate var elementKinds: [ElementKind] {
    var kinds = boundarySupplementaryItems.map(\.elementKind) + decorationItems.map(\.elementKind) + [.separator]
    kinds += supplementaryItems.map(\.elementKind)
    guard case .group(let group) = arrangement else { return kinds }
    var nodes = [LayoutNode.group(group)]
    while let node = nodes.popLast() {
      kinds += node.slot.supplementaryItems.map(\.elementKind)
      nodes += node.group?.content.children ?? []
    }
    return kinds
  }
}

extension LayoutSection {
  fileprivate var hasBadgesThatCannotScroll: Bool {
    guard orthogonalScrollingBehavior != .none, customLayout == nil, case .group = arrangement else { return false }
    var moved = self
    moved.moveSupplementaryItemsToItems()
    return !moved.supplementaryItems.isEmpty
  }
}
