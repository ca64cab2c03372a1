import Foundation

/// The reader's text settings and the measurer: the one place where a declared font becomes the font that shows.
package struct TextEnvironment: Sendable {
  package var measurer: any TextMeasuring
  package var size: TextSize
  /// A factor on top of the text size. One that is not a positive, finite number counts as 1.
  package var scale: CGFloat
  /// The typeface of fonts that name none.
  package var typeface: TextFont.Typeface
  /// Whether `scale` is what a host reports for `size`, and therefore no factor on top of it.
  package var scaleIncludesSize: Bool = false
  /// Whether each text is made longer before it is measured, as a translation would be.
  package var usesLongText: Bool = false

  package init(
    measurer: any TextMeasuring = MetricsTextMeasurer(), size: TextSize = .large, scale: CGFloat = 1,
    typeface: TextFont.Typeface = .inter
  ) {
    self.measurer = measurer
    self.size = size
    self.scale = scale
    self.typeface = typeface
  }

  /// Takes the text size from a host, with the factor by which its `UIFontMetrics.default` scales a value.
  package mutating func follow(size: TextSize, scale: CGFloat) {
    self.size = size
    self.scale = scale
    scaleIncludesSize = true
  }

  /// Whether all but the measurer is the same. Measurers cannot be compared.
  package func hasSameSettings(as other: TextEnvironment) -> Bool {
    size == other.size && usableScale == other.usableScale && typeface == other.typeface
      && scaleBeyondSize == other.scaleBeyondSize && usesLongText == other.usesLongText
  }

  /// The factor for fonts without a text style, which grow as `UIFontMetrics.default` scales a value.
  package var plainFontScale: CGFloat {
    scaleIncludesSize || size == .large ? usableScale : usableScale * TextFont.Style.body.metricsScale(at: size)
  }

  /// The font that shows: at its size for this reader, and with a typeface. Resolve a font only once.
  package func resolve(_ declared: TextFont) -> TextFont {
    var font = declared
    font.typeface = font.typeface ?? typeface
    guard let style = font.style else { return font.scaled(by: plainFontScale) }
    if font.size == style.pointSize(at: .large) {
      font.size = style.pointSize(at: size)
    } else if size != .large {
      font.size = (font.size * style.metricsScale(at: size)).rounded()
    }
    return font.scaled(by: scaleBeyondSize)
  }

  package func resolve(_ declared: TextStyle) -> TextStyle {
    var style = declared
    style.font = resolve(declared.font)
    return style
  }

  /// The runs, each with the font that shows in a paragraph whose declared font is `paragraphFont`.
  package func resolve(_ runs: [TextRun], in paragraphFont: TextFont) -> [TextRun] {
    runs.map { declared in
      var run = usesLongText && declared.iconSize == nil ? TextRun(shown(declared.text)) : declared
      run.font = resolve(declared.font(in: paragraphFont))
      return run
    }
  }

  /// The text that shows for a declared one.
  package func shown(_ text: String) -> String { usesLongText ? text.lengthened : text }

  /// A length as `UIFontMetrics` scales it, to the nearest of `pixelScale` pixels in a point.
  package func scaled(_ value: CGFloat, relativeTo style: TextFont.Style, pixelScale: CGFloat) -> CGFloat {
    (value * style.metricsScale(at: size) * scaleBeyondSize * pixelScale).rounded() / pixelScale
  }

  /// Measures a text in a style as it was declared. The result is not rounded to pixels.
  package func measure(_ text: String, style: TextStyle, width: CGFloat) -> TextMeasurement {
    measure(in: style) { measurer.measure(shown(text), style: $0, width: width) }
  }

  /// Measures runs as they were declared. The result is not rounded to pixels.
  package func measure(runs: [TextRun], style: TextStyle, width: CGFloat) -> TextMeasurement {
    measure(in: style) { measurer.measure(runs: resolve(runs, in: style.font), style: $0, width: width) }
  }

  /// Line spacing is added here, so that it works with a measurer that knows nothing of it.
  private func measure(in declared: TextStyle, with body: (TextStyle) -> TextMeasurement) -> TextMeasurement {
    var style = resolve(declared)
    style.lineSpacing = 0
    var measurement = body(style)
    measurement.addLineSpacing(declared.lineSpacing)
    return measurement
  }

  private var usableScale: CGFloat { scale > 0 && scale.isFinite ? scale : 1 }
  private var scaleBeyondSize: CGFloat { scaleIncludesSize ? 1 : usableScale }
}
