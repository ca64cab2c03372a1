import Foundation

extension CollectionModel {
  /// Reloads: takes `sections` and measures and sets up everything anew. The selection and the reader's place follow
  /// their ids.
  ///
  /// - Parameters:
  ///   - sections: The new sections.
  ///   - append: Whether they go after the present sections, which are then left as they are, or replace them.
  public func set(sections: [any BaseSection], append: Bool = false) {
    let added: [AnySection] = sections.map(AnySection.init)
    queue.run(.data) { [self] in
      misuse = MisuseLog()
      let old: [AnySection] = content.sections
      if append {
        let counts: [Int] = content.counts
        let appending: Correspondence = .init(oldCounts: counts, newCounts: counts + added.map(\.numberOfElements))
        _ = commit(old + added, from: old, appending)
      } else {
        let followsItems: Bool =
          !selection.isEmpty || !paging.isEmpty || host != nil || screen.layout.isAnchoredToAnItem
        let correspondence: Correspondence =
          followsItems
          ? Comparison(old: old, new: added).correspondence() : Comparison.ofSectionsOnly(old: old, new: added)
        content.replaceSections(with: added, following: nil)
        present(CollectionUpdate(correspondence: correspondence, batches: nil))
      }
    }
  }

  /// Reloads with the sections that a builder lists, or with `append` adds them after the present ones.
  public func set(append: Bool = false, @SectionBuilder sections: () -> [any BaseSection]) {
    set(sections: sections(), append: append)
  }

  /// Takes `sections`, changing only what differs from the present ones.
  ///
  /// - Parameters:
  ///   - sections: The new sections.
  ///   - completion: Called with the plan once the update has been carried out, also if it had to wait.
  /// - Returns: The batches that take a collection view from the old data to the new.
  /// - Complexity: O(n) to compare, and O(m log m) in the m items that changed.
  @discardableResult
  public func apply(_ sections: [any BaseSection], completion: ((UpdatePlan) -> Void)? = nil) -> UpdatePlan {
    let new: [AnySection] = sections.map(AnySection.init)
    return inTurn(completion: completion) { [self] in
      misuse = MisuseLog()
      return commit(new, from: content.sections, Comparison(old: content.sections, new: new).correspondence())
    }
  }

  /// Takes the sections that a builder lists, changing only what differs from the present ones.
  @discardableResult
  public func apply(@SectionBuilder _ sections: () -> [any BaseSection]) -> UpdatePlan { apply(sections()) }

  /// Like ``apply(_:completion:)``, but matches arrays of `Sendable`, `Identifiable` values off the main actor.
  ///
  /// Meanwhile the model shows the old data and can be scrolled; later updates wait.
  @discardableResult
  public func applyInBackground(_ sections: [any BaseSection]) async -> UpdatePlan {
    let new: [AnySection] = sections.map(AnySection.init)
    await withCheckedContinuation { turn in
      queue.run(.data) { [queue] in
        queue.hold()
        turn.resume()
      }
    }
    let comparison: Comparison = .init(old: content.sections, new: new)
    let jobs: [MatchJob] = comparison.jobs
    let task: Task<[MatchedRun], Never> = .detached { [jobs = jobs.filter(\.isSendable)] in jobs.flatMap { $0.run() } }
    let matches: [MatchedRun] = await jobs.filter { !$0.isSendable }.flatMap { $0.run() } + task.value
    defer { queue.release() }
    return inTurn(aheadOfHeld: true) { [self] in
      misuse = MisuseLog()
      return commit(new, from: content.sections, comparison.correspondence(from: matches))
    }
  }

  func sectionDidChange(_ signal: ChangeSignal, revealing row: Int?) {
    queue.run(.data) { [self] in
      let old: [AnySection] = content.sections
      var (new, changed): ([AnySection], Set<Int>) = (old, [])
      for (index, section) in old.enumerated() {
        guard let origin = section.origin, origin.signals.contains(where: { $0 === signal }) else { continue }
        new[index] = AnySection(origin.section)
        changed.insert(index)
      }
      guard let first = changed.min() else { return }
      let plan: UpdatePlan = commit(
        new, from: old, Comparison(old: old, new: new, changedSections: changed).correspondence())
      if let row, hasItem(at: [first, row]) { presenter.scrollToItem(at: [first, row], position: nil) }
      onUpdate?(plan)
    }
  }

  /// Runs `work` in its turn, and returns its plan if that is now. Whoever holds the queue may go `aheadOfHeld` work.
  func inTurn(aheadOfHeld: Bool = false, completion: ((UpdatePlan) -> Void)? = nil, _ work: @escaping () -> UpdatePlan)
    -> UpdatePlan
  {
    var plan: UpdatePlan = .init(isDeferred: true)
    queue.run(aheadOfHeld ? .view : .data) { [self] in
      plan = work()
      onUpdate?(plan)
      completion?(plan)
    }
    return plan
  }

  func commit(_ new: [AnySection], from old: [AnySection], _ correspondence: Correspondence) -> UpdatePlan {
    let planned: Planner.Plan = Planner.plan(
      oldCounts: correspondence.oldCounts, newCounts: correspondence.newCounts,
      oldSectionOfNew: correspondence.oldSectionOfNew, runs: correspondence.runs,
      refreshedSections: correspondence.refreshedSections)
    let plan: UpdatePlan = .init(planned.batches, old: old, new: new)
    content.replaceSections(with: new, following: correspondence)
    present(CollectionUpdate(correspondence: correspondence, batches: plan.batches, moved: planned.moved))
    return plan
  }

  private func present(_ update: CollectionUpdate) {
    for signal in content.sections.flatMap({ $0.origin?.signals ?? [] }) { signal.addObserver(self) }
    paging.follow(update.correspondence)
    selection.follow(update.correspondence)
    presenter.present(update, selection: selection)
  }
}
