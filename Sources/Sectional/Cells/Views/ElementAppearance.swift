import Foundation

/// How dumps and pictures show an element. It has no effect on any frame.
public struct ElementAppearance: Equatable, Sendable {
  /// The text to show. Without it, a picture shows the text that sizing measured.
  public var label: String?
  /// The fill.
  public var color: ElementColor?
  /// The colour of the text. Without it, a picture picks one that reads well on the fill.
  public var textColor: ElementColor?
  /// The colour of the border.
  public var borderColor: ElementColor?
  /// The width of the border, in points.
  public var borderWidth: CGFloat = 0
  /// The radius of the corners, in points.
  public var cornerRadius: CGFloat = 0
  /// The room between the element's edges and its text.
  public var padding: LayoutInsets = .zero

  /// Creates an appearance with a label and a fill.
  public init(label: String? = nil, color: ElementColor? = nil) {
    self.label = label
    self.color = color
  }
}
