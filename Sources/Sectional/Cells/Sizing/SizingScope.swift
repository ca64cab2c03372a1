import Foundation

/// A piece of text that a sizing function measured.
package struct MeasuredText {
  package let text: String
  /// The style with the font that the reader sees.
  package let style: TextStyle
  /// The width that it was wrapped at.
  package let width: CGFloat
  package let measurement: TextMeasurement
}

/// What a sizing function may ask about other cells and about the reader.
@MainActor
protocol SizingSource: AnyObject {
  /// Those of one section, or with `nil` of all.
  func preferences(ofSection section: Int?) -> LayoutPreferences
  func isSelected(_ indexPath: IndexPath) -> Bool
}

/// What the sizing contexts of one section share, and what its sizing functions were seen to do.
@MainActor
final class SizingScope {
  private let sharedSettings: Shared<ScreenSettings>
  /// `nil` for layout-wide elements.
  var section: Int?
  private var sectionPreferences: LayoutPreferences?

  // The default implementations leave their type here. They say nothing for any data, so the rest of a long section
  // need not be asked.
  var typeWithoutSizes: Any.Type?
  var typeWithoutPreferences: Any.Type?
  var typeAskedForASize: Any.Type?
  var didKeepEstimate: Bool = false

  /// The widest scope whose preferences were read, and whose change therefore outdates the section's sizes.
  private(set) var preferenceReach: PreferenceScope?
  private(set) var approximatedScalar: Unicode.Scalar?
  var traitReads: ScreenTraits.Reads?
  /// Whether sizes come from other cells too, whose reads of traits are not seen here.
  var nestsCollections: Bool = false
  private(set) var readsSelection: Bool = false
  /// A few of the rows whose parts had a fault when they were sized.
  private(set) var rowsWithFaults: [Int] = []
  /// The view that the model is telling of its layout just now.
  var hostedView: ObjectIdentifier?
  /// By row.
  var preparedSizes: [Int: PreparedSize] = [:]
  /// Collects what sizing measures while it is not `nil`.
  var recordedTexts: [MeasuredText]?

  private(set) weak var source: (any SizingSource)?

  /// Creates a scope. Without a source, every preference has its default value.
  init(settings: Shared<ScreenSettings>, source: (any SizingSource)? = nil, section: Int? = nil) {
    sharedSettings = settings
    self.source = source
    self.section = section
  }

  var settings: ScreenSettings { _read { yield sharedSettings.value } }

  func preferences(in reach: PreferenceScope) -> LayoutPreferences {
    guard let source else { return LayoutPreferences() }
    guard reach == .section, let section else {
      preferenceReach = .collection
      return source.preferences(ofSection: nil)
    }
    preferenceReach = preferenceReach ?? .section
    let preferences = sectionPreferences ?? source.preferences(ofSection: section)
    sectionPreferences = preferences
    return preferences
  }

  func itemsDidChange() {
    sectionPreferences = nil
    if !preparedSizes.isEmpty { preparedSizes = [:] }
  }

  /// Takes the sizes that were prepared in another scope for the same items, with what they depend on.
  func takePreparedSizes(from other: SizingScope) {
    // Those that depend on other cells would go stale unseen.
    guard !other.preparedSizes.isEmpty, other.preferenceReach == nil, !other.nestsCollections else { return }
    swap(&preparedSizes, &other.preparedSizes)
    readsSelection = readsSelection || other.readsSelection
    guard let reads = other.traitReads else { return }
    traitReads?.include(reads)
    traitReads = traitReads ?? reads
  }

  func isSelected(row: Int) -> Bool {
    readsSelection = true
    return section.flatMap { source?.isSelected([$0, row]) } ?? false
  }

  func sizesAreOutdated(from old: ScreenTraits, to new: ScreenTraits) -> Bool {
    nestsCollections || preferenceReach != nil ? old != new : traitReads?.areOutdated(from: old, to: new) == true
  }

  func noteFault(inRow row: Int) {
    if !rowsWithFaults.contains(row) { rowsWithFaults = rowsWithFaults.suffix(9) + [row] }
  }

  /// Takes over what was seen of sizes that may outlast a change of settings.
  func inheritNotes(from old: SizingScope) {
    preferenceReach = old.preferenceReach
    traitReads = old.traitReads
    nestsCollections = old.nestsCollections
    readsSelection = old.readsSelection
    rowsWithFaults = old.rowsWithFaults
    approximatedScalar = old.approximatedScalar
  }

  func note(_ text: MeasuredText) {
    approximatedScalar = approximatedScalar ?? text.measurement.firstApproximatedScalar
    recordedTexts?.append(text)
  }
}
