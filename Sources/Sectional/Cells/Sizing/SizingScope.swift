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

/// The cells that report preferences.
@MainActor
protocol PreferenceSource: AnyObject {
  /// Those of one section, or with `nil` of all.
  func preferences(ofSection section: Int?) -> LayoutPreferences
}

/// What the sizing contexts of one section share, and what its sizing functions were seen to do.
@MainActor
final class SizingScope {
  let settings: ScreenSettings
  /// `nil` for layout-wide elements.
  var section: Int?
  var sectionPreferences: LayoutPreferences?

  // The default implementations leave their type here. They say nothing for any data, so the rest of a long section
  // need not be asked.
  var typeWithoutSizes: Any.Type?
  var typeWithoutPreferences: Any.Type?
  var typeAskedForASize: Any.Type?
  var didKeepEstimate: Bool = false

  /// The widest scope whose preferences were read, and whose change therefore outdates the section's sizes.
  private(set) var preferenceReach: PreferenceScope?
  private(set) var approximatedScalar: Unicode.Scalar?
  /// Collects what sizing measures while it is not `nil`.
  var recordedTexts: [MeasuredText]?

  private(set) weak var source: (any PreferenceSource)?

  /// Creates a scope. Without a source, every preference has its default value.
  init(settings: ScreenSettings, source: (any PreferenceSource)? = nil, section: Int? = nil) {
    self.settings = settings
    self.source = source
    self.section = section
  }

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

  /// Takes over what was seen of sizes that may outlast a change of settings.
  func inheritNotes(from old: SizingScope) {
    preferenceReach = old.preferenceReach
    approximatedScalar = old.approximatedScalar
  }

  func note(_ text: MeasuredText) {
    approximatedScalar = approximatedScalar ?? text.measurement.firstApproximatedScalar
    recordedTexts?.append(text)
  }
}
