#if canImport(UIKit)
  import UIKit

  /// A measurer that measures in a real font, and can therefore say which font shows what it measured.
  public protocol FontMeasuring: TextMeasuring {
    /// The font for a size and a weight.
    var font: @Sendable (TextFont) -> UIFont { get }
  }

  extension SizingContext {
    /// The font that text in `style` is measured in, at the reader's text scale. Give it to the label that shows it.
    ///
    /// It is the system font unless the measurer is a ``FontMeasuring``.
    public func font(for style: TextStyle) -> UIFont {
      var font = style.scaled(by: textScale).font
      font.size = font.size > 0 ? min(font.size, LayoutLimits.length) : 0
      return (textMeasurer as? any FontMeasuring)?.font(font) ?? font.systemFont
    }
  }

  extension TextFont {
    /// The system font of this size and weight.
    public var systemFont: UIFont {
      let weight: UIFont.Weight =
        switch self.weight {
        case .ultraLight: .ultraLight
        case .thin: .thin
        case .light: .light
        case .regular: .regular
        case .medium: .medium
        case .semibold: .semibold
        case .bold: .bold
        case .heavy: .heavy
        case .black: .black
        }
      return .systemFont(ofSize: size, weight: weight)
    }
  }

  extension NSLineBreakMode {
    package init(_ truncation: TextTruncation) {
      switch truncation {
      case .head: self = .byTruncatingHead
      case .middle: self = .byTruncatingMiddle
      case .tail: self = .byTruncatingTail
      }
    }
  }
#endif
