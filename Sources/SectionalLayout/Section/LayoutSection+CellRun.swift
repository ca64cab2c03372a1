extension LayoutSection {
  /// Makes the solver for this arrangement, with no items yet, and leaves the descriptor as it is really laid out.
  mutating func makeCellRun(
    in container: Box, canvas: Canvas, numbering: KindNumbering, log: inout FaultLog
  ) -> any CellRun {
    // Rules 4 and 5: only the insets across the run's own axis narrow its container.
    let isOrthogonal = orthogonalScrollingBehavior != .none
    let across = isOrthogonal ? canvas.axis : canvas.axis.crossed
    let inner = container.inset(by: Margins(contentInsets).only(across))

    func plan(_ group: inout LayoutGroup) -> GroupPlan {
      var plan = GroupPlanner.plan(
        &group, spacing: &interGroupSpacing, badges: supplementaryItems, in: inner.size, canvas: canvas,
        isOrthogonal: isOrthogonal, log: &log)
      plan.firstIndices = plan.kinds.map { numbering[$0] }
      return plan
    }

    func badged(_ run: some BareRun) -> any CellRun {
      supplementaryItems.isEmpty
        ? run : BadgedRun(run, badges: supplementaryItems, canvas: canvas, numbering: numbering)
    }

    switch arrangement {
    case .group(var group):
      defer { arrangement = .group(group) }
      return GroupRun(plan: plan(&group))
    case .list(let list):
      var size: LayoutSize = .full
      size[canvas.axis] = .estimated(list.estimatedRowHeight)
      var row = LayoutGroup(
        layoutSize: size, content: .subitems(canvas.axis, [.item(LayoutItem(layoutSize: size))]))
      var plan = plan(&row)
      plan.separatorInsets = list.showsSeparators ? Margins(list.separatorInsets).only(across) : nil
      plan.firstSeparatorIndex = numbering[.separator]
      return GroupRun(plan: plan)
    case .flow(var flow):
      defer { arrangement = .flow(flow) }
      return badged(FlowRun(&flow, breadth: inner.size[across], canvas: canvas, log: &log))
    case .waterfall(var waterfall):
      defer { arrangement = .waterfall(waterfall) }
      return badged(WaterfallRun(&waterfall, in: inner, canvas: canvas, log: &log))
    }
  }

  /// The section with only the first boundary item and the first decoration of each kind, as UIKit demands.
  var withUniqueKinds: LayoutSection {
    var section = self
    var boundary = KindNumbering()
    var decoration = KindNumbering()
    section.boundarySupplementaryItems = boundarySupplementaryItems.filter { boundary.next($0.elementKind) == 0 }
    section.decorationItems = decorationItems.filter { decoration.next($0.elementKind) == 0 }
    return section
  }
}
