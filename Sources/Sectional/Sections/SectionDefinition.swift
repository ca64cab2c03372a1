/// All of a section but its items.
@MainActor
struct SectionDefinition {
  var id: AnyHashable?
  var recipe: LayoutRecipe
  var supplementaries: SupplementarySource = SupplementarySource()
  var behavior: SectionBehavior = SectionBehavior()
  /// The composed sections whose body this is, from the innermost to the outermost.
  var origins: [any BaseSection] = []
  /// Those of the origins that can change by themselves.
  var signals: [ChangeSignal] = []
}

/// A section that keeps its definition behind one reference, since sections are copied often.
@MainActor
protocol DefinedSection {
  var definition: Shared<SectionDefinition> { get set }
  var erased: AnySection { get }
}

extension DefinedSection {
  var recipe: LayoutRecipe {
    _read { yield definition.value.recipe }
    _modify { yield &definition.value.recipe }
  }

  var supplementaries: SupplementarySource {
    _read { yield definition.value.supplementaries }
    _modify { yield &definition.value.supplementaries }
  }

  var behavior: SectionBehavior {
    _read { yield definition.value.behavior }
    _modify { yield &definition.value.behavior }
  }

  var origins: [any BaseSection] { definition.value.origins }
  var signals: [ChangeSignal] { definition.value.signals }
}
