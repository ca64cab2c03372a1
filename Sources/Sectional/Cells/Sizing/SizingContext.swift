import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// All that a sizing function may know besides its data.
@MainActor
public struct SizingContext {
  /// The room on offer. On an axis that the layout fixes, it is the element's own length. On a self-sizing axis it is
  /// the container's length, or infinity along the direction of scrolling.
  public var availableSize: CGSize

  /// The size that the element has until it is measured. Return a side of it to leave that side alone.
  public var estimatedSize: CGSize

  let scope: SizingScope

  init(availableSize: CGSize, scope: SizingScope) {
    self.availableSize = availableSize
    estimatedSize = availableSize
    self.scope = scope
  }

  init(_ proposal: SizeProposal, scope: SizingScope) {
    availableSize = proposal.available
    estimatedSize = proposal.estimate
    self.scope = scope
  }

  /// Creates a context with no preferences, to call a sizing function by itself.
  public init(
    availableWidth: CGFloat, availableHeight: CGFloat = .infinity, scale: CGFloat = 3, textScale: CGFloat = 1,
    textMeasurer: any TextMeasuring = MetricsTextMeasurer()
  ) {
    let viewport = Viewport(width: availableWidth, height: availableHeight, scale: scale)
    let settings = ScreenSettings(viewport: viewport, textMeasurer: textMeasurer, textScale: textScale)
    self.init(availableSize: viewport.size, scope: SizingScope(settings: settings))
  }

  /// The width on offer.
  public var availableWidth: CGFloat { availableSize.width }

  /// The height on offer.
  public var availableHeight: CGFloat { availableSize.height }

  /// The collection's viewport, with its pixel scale and layout direction.
  public var viewport: Viewport { scope.settings.viewport }

  /// The factor by which Dynamic Type enlarges text.
  public var textScale: CGFloat { scope.settings.textScale }

  /// What measures text. ``measure(_:style:width:)`` calls it with the text scale applied.
  public var textMeasurer: any TextMeasuring { scope.settings.textMeasurer }

  /// Breaks `text` into lines at the reader's text scale.
  ///
  /// Dumps show these lines, and the audit checks that they fit.
  ///
  /// - Parameters:
  ///   - text: The text to measure.
  ///   - style: The font at a text scale of 1, the line limit and the truncation.
  ///   - width: The width to wrap at. The default is ``availableWidth``.
  /// - Returns: The lines, and their size rounded up to whole pixels.
  public func measure(_ text: String, style: TextStyle = TextStyle(), width: CGFloat? = nil) -> TextMeasurement {
    let scaled = style.scaled(by: textScale)
    var measurement = textMeasurer.measure(text, style: scaled, width: width ?? availableWidth)
    measurement.size = CGSize(width: roundedUp(measurement.size.width), height: roundedUp(measurement.size.height))
    scope.note(MeasuredText(text: text, style: scaled, width: width ?? availableWidth, measurement: measurement))
    return measurement
  }

  /// The value that the cells report for `key`, reduced over this section or the whole collection.
  ///
  /// While cells report their preferences, every key has its default value, so there is no loop.
  ///
  /// - Complexity: O(n) in the items of the scope the first time after an update, then O(1).
  public func preference<Key: LayoutPreferenceKey>(_ key: Key.Type, in reach: PreferenceScope = .section) -> Key.Value {
    scope.preferences(in: reach)[key]
  }

  private func roundedUp(_ length: CGFloat) -> CGFloat {
    let scale = viewport.usableScale
    // The tolerance keeps a length that floating point has put a hair above a pixel from taking another.
    return max(0, (length * scale - 1e-9).rounded(.up) / scale)
  }
}
