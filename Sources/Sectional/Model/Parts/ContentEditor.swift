import Foundation

/// Carries out changes of data whose turn has come: works out what becomes of each item, and has it presented.
@MainActor
struct ContentEditor {
  let presenter: Presenter
  let misuse: MisuseLog

  private var content: CollectionContent { presenter.content }

  // MARK: Whole sections

  func reload(with new: [AnySection]) {
    misuse.clear()
    let correspondence =
      presenter.followsItems
      ? reporting(Comparison(old: content.sections, new: new)).correspondence()
      : Comparison.ofSectionsOnly(old: content.sections, new: new)
    presenter.present(sections: correspondence.oldSections) {
      content.replaceSections(correspondence.oldSections, with: new)
      return CollectionUpdate(correspondence: correspondence, batches: nil)
    }
  }

  func append(_ added: [AnySection], intent: UpdateIntent) {
    misuse.clear()
    _ = replaceSections(with: added, Correspondence(appending: added, to: content.sections), intent: intent)
  }

  /// - Parameter matches: The results of the comparison's jobs.
  func apply(_ new: [AnySection], _ comparison: Comparison, matches: [MatchedRun], intent: UpdateIntent) -> UpdatePlan {
    replaceSections(with: new, reporting(comparison).correspondence(from: matches), intent: intent)
  }

  /// Reads the bodies of the sections that send `signal` again. Returns the first of them, with the plan.
  func readAgain(sectionsOf signal: ChangeSignal) -> (section: Int, plan: UpdatePlan)? {
    let changed = content.sections.indices.filter { content.sections[$0].signals.contains { $0 === signal } }
    guard let first = changed.first, let last = changed.last else { return nil }
    let old = Array(content.sections[first...last])
    var new = old
    for index in changed {
      new[index - first] = old[index - first].origins.last.map(AnySection.init) ?? old[index - first]
    }
    let comparison = Comparison(old: old, new: new, changedSections: Set(changed.map { $0 - first }))
    if let item = comparison.shiftedItem { misuse.record(.matchedByPosition([first + item.section, item.item])) }
    return (first, replaceSections(with: new, comparison.correspondence(firstSection: first), intent: UpdateIntent()))
  }

  // MARK: Items

  func splice(at start: IndexPath, removing count: Int, inserting items: ItemPage?) -> UpdatePlan {
    if let obstacle = content.obstacle(toEditing: start, spareRows: 1 - count, putting: items) {
      return refuse(obstacle)
    }
    let rows = start.item..<start.item + count
    let correspondence = Correspondence(
      replacing: rows, inSection: start.section, withCount: items?.count ?? 0, of: content.sections)
    return commit(correspondence) { content.replaceItems(rows, inSection: start.section, with: items) }
  }

  func move(_ source: IndexPath, to destination: IndexPath, isDrop: Bool = false) -> UpdatePlan {
    if let obstacle = content.obstacle(toMoving: source, to: destination) { return refuse(obstacle) }
    let data = content.itemData(at: source, movingTo: destination)
    let target = content.sections[destination.section].items
    let keepsCell = target.isMixed || target.cellSource == content.cellType(at: source)
    let correspondence = Correspondence(
      moving: source, to: destination, change: keepsCell ? .none : .reload, of: content.sections)
    let intent = UpdateIntent(movedItem: source, dropTarget: isDrop ? destination : nil)
    let replaced = keepsCell ? [] : Array(content.sections[correspondence.oldSections])
    return commit(correspondence, replacing: replaced, intent: intent) {
      content.replaceItems(source.item..<source.item + 1, inSection: source.section, with: nil)
      content.replaceItems(destination.item..<destination.item, inSection: destination.section, with: data)
    }
  }

  /// Moves the item that the reader has dragged, and tells its section.
  func drop(_ source: IndexPath, at destination: IndexPath) -> UpdatePlan {
    let didMove = content.sections[source.section].behavior.didMove
    let item = content.sections[source.section].item(at: source.item)
    let plan = move(source, to: destination, isDrop: true)
    let successor = content.sections[destination.section].item(at: destination.item + 1)
    if let item { didMove?(ItemMove(item: item, successor: successor, source: source, destination: destination)) }
    return plan
  }

  func update(_ item: some SectionCellData, at indexPath: IndexPath) -> UpdatePlan {
    guard content.contains(indexPath),
      let change = content.sections[indexPath.section].items.change(ofRow: indexPath.item, to: item)
    else { return splice(at: indexPath, removing: 1, inserting: [item]) }
    guard change == .reconfigure, !content.sharesPreferences(inSection: indexPath.section) else {
      let correspondence = Correspondence(moving: indexPath, to: indexPath, change: change, of: content.sections)
      return commit(correspondence) { content.updateItem(item, at: indexPath) }
    }
    presenter.presentItem(at: indexPath, need: .data) { content.updateItem(item, at: indexPath) }
    var batch = UpdatePlan.Batch(result: content.sections)
    batch.reconfigureItems.append(section: indexPath.section, items: indexPath.item..<indexPath.item + 1)
    return UpdatePlan(batches: [batch], sections: content.sections)
  }

  private func replaceSections(with new: [AnySection], _ correspondence: Correspondence, intent: UpdateIntent)
    -> UpdatePlan
  {
    commit(correspondence, replacing: Array(content.sections[correspondence.oldSections]), intent: intent) {
      content.replaceSections(correspondence.oldSections, with: new, following: correspondence)
    }
  }

  /// An edit that changes either structure or content is one batch, whose result is the new data. It needs no
  /// `replaced` sections, so its items change in place.
  private func commit(
    _ correspondence: Correspondence, replacing replaced: [AnySection] = [], intent: UpdateIntent = UpdateIntent(),
    change: () -> Void
  ) -> UpdatePlan {
    var plan = UpdatePlan()
    presenter.present(sections: correspondence.oldSections) {
      change()
      plan = UpdatePlan(correspondence, replacing: replaced, new: content.sections)
      return CollectionUpdate(correspondence: correspondence, batches: plan.batches, intent: intent)
    }
    return plan
  }

  private func reporting(_ comparison: Comparison) -> Comparison {
    if let item = comparison.shiftedItem { misuse.record(.matchedByPosition(item)) }
    return comparison
  }

  private func refuse(_ obstacle: CollectionDiagnostic) -> UpdatePlan {
    misuse.record(obstacle)
    return UpdatePlan(refusal: obstacle)
  }
}
