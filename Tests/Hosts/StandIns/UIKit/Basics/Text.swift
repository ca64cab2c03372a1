// Text in a typeface whose characters are all half an em wide, except that "AV" is kerned and that a "1" is
// a quarter unless digits are tabular. A text style has a leading of an eighth of an em.

open class UIFont: NSObject, @unchecked Sendable {
  public struct Weight: Hashable, Sendable {
    public static let ultraLight = Weight(rawValue: -0.8)
    public static let thin = Weight(rawValue: -0.6)
    public static let light = Weight(rawValue: -0.4)
    public static let regular = Weight(rawValue: 0)
    public static let medium = Weight(rawValue: 0.23)
    public static let semibold = Weight(rawValue: 0.3)
    public static let bold = Weight(rawValue: 0.4)
    public static let heavy = Weight(rawValue: 0.56)
    public static let black = Weight(rawValue: 0.62)
    public let rawValue: CGFloat
  }

  public struct TextStyle: Hashable, Sendable {
    public static let largeTitle = TextStyle(name: "largeTitle", size: 34)
    public static let title1 = TextStyle(name: "title1", size: 28)
    public static let title2 = TextStyle(name: "title2", size: 22)
    public static let title3 = TextStyle(name: "title3", size: 20)
    public static let headline = TextStyle(name: "headline", size: 17)
    public static let body = TextStyle(name: "body", size: 17)
    public static let callout = TextStyle(name: "callout", size: 16)
    public static let subheadline = TextStyle(name: "subheadline", size: 15)
    public static let footnote = TextStyle(name: "footnote", size: 13)
    public static let caption1 = TextStyle(name: "caption1", size: 12)
    public static let caption2 = TextStyle(name: "caption2", size: 11)
    let name: String
    let size: CGFloat
  }

  public let pointSize: CGFloat
  let weight: Weight
  let style: TextStyle?
  let hasTabularDigits: Bool

  init(size: CGFloat, weight: Weight, style: TextStyle? = nil, hasTabularDigits: Bool = false) {
    pointSize = size
    self.weight = weight
    self.style = style
    self.hasTabularDigits = hasTabularDigits
  }

  public convenience init(descriptor: UIFontDescriptor, size pointSize: CGFloat) {
    let traits = descriptor.attributes[.traits] as? [UIFontDescriptor.TraitKey: Any]
    let features = descriptor.attributes[.featureSettings] as? [[UIFontDescriptor.FeatureKey: Int]] ?? []
    self.init(
      size: pointSize > 0 ? pointSize : descriptor.style.size,
      weight: traits?[.weight] as? Weight ?? (descriptor.style == .headline ? .semibold : .regular),
      style: descriptor.style, hasTabularDigits: features.contains([.type: 6, .selector: 0]))
  }

  open var familyName: String { "Stand-in" }
  open var lineHeight: CGFloat { pointSize * 1.25 }
  open var ascender: CGFloat { pointSize * 0.875 }
  open var descender: CGFloat { ascender - lineHeight }
  open var leading: CGFloat { style == nil ? 0 : pointSize / 8 }

  open class func systemFont(ofSize fontSize: CGFloat, weight: Weight) -> UIFont {
    UIFont(size: fontSize, weight: weight)
  }
  open class func monospacedDigitSystemFont(ofSize fontSize: CGFloat, weight: Weight) -> UIFont {
    UIFont(size: fontSize, weight: weight, hasTabularDigits: true)
  }
  open class func preferredFont(forTextStyle style: TextStyle) -> UIFont {
    UIFont(size: style.size, weight: .regular, style: style)
  }

  func advance(of unit: UInt16) -> CGFloat { pointSize / (unit == UInt8(ascii: "1") && !hasTabularDigits ? 4 : 2) }

  func width(of text: String) -> CGFloat {
    text.utf16.map(advance).reduce(0, +) - pointSize * CGFloat(text.components(separatedBy: "AV").count - 1) / 8
  }
}

open class UIFontDescriptor: NSObject {
  public struct AttributeName: Hashable, Sendable {
    public static let traits = AttributeName(name: "traits")
    public static let featureSettings = AttributeName(name: "featureSettings")
    let name: String
  }

  public struct TraitKey: Hashable, Sendable {
    public static let weight = TraitKey()
  }

  public struct FeatureKey: Hashable, Sendable {
    public static let type = FeatureKey(name: "type")
    public static let selector = FeatureKey(name: "selector")
    let name: String
  }

  let style: UIFont.TextStyle
  let attributes: [AttributeName: Any]

  init(style: UIFont.TextStyle, attributes: [AttributeName: Any]) {
    self.style = style
    self.attributes = attributes
  }

  open class func preferredFontDescriptor(
    withTextStyle style: UIFont.TextStyle, compatibleWith traitCollection: UITraitCollection?
  ) -> UIFontDescriptor {
    UIFontDescriptor(style: style, attributes: [:])
  }

  open func addingAttributes(_ attributes: [AttributeName: Any] = [:]) -> UIFontDescriptor {
    UIFontDescriptor(style: style, attributes: self.attributes.merging(attributes) { $1 })
  }
}

open class UIFontMetrics: NSObject {
  open class var `default`: UIFontMetrics { UIFontMetrics() }

  open func scaledValue(for value: CGFloat, compatibleWith traitCollection: UITraitCollection?) -> CGFloat {
    value * (traitCollection?.textScale ?? 1)
  }
}

extension NSAttributedString.Key {
  public static var font: NSAttributedString.Key { .init("NSFont") }
  public static var attachment: NSAttributedString.Key { .init("NSAttachment") }
}

extension NSAttributedString {
  public func size() -> CGSize {
    guard length > 0, let font = attribute(.font, at: 0, effectiveRange: nil) as? UIFont else { return .zero }
    return CGSize(width: font.width(of: string), height: font.lineHeight)
  }
}
