import Foundation

/// The look and the spacing of a picker's chips.
public struct ChipStyle: Hashable, Sendable {
  /// The colours of a chip in one state.
  public struct Colors: Hashable, Sendable {
    /// The colour of the text.
    public var text: ElementColor
    /// The fill.
    public var fill: ElementColor
    /// The colour of the border.
    public var border: ElementColor

    /// Creates a set of colours.
    public init(text: ElementColor, fill: ElementColor, border: ElementColor) {
      self.text = text
      self.fill = fill
      self.border = border
    }
  }

  /// The size and weight of the text.
  public var font: TextFont
  /// The room between the border and the text, on every side.
  public var padding: CGFloat
  /// The width of the border.
  public var borderWidth: CGFloat
  /// The radius of the corners.
  public var cornerRadius: CGFloat
  /// The gap between chips, and between lines.
  public var spacing: CGFloat
  /// Where the chips of a line lie.
  public var alignment: LayoutFlow.Alignment
  /// The colours of a chip that is not selected.
  public var colors: Colors
  /// The colours of a selected chip.
  public var selectedColors: Colors

  /// Creates a style. The default chip is just over 44 points high.
  public init(
    font: TextFont = TextFont(size: 16, weight: .medium), padding: CGFloat = 12, borderWidth: CGFloat = 1,
    cornerRadius: CGFloat = 14, spacing: CGFloat = 8, alignment: LayoutFlow.Alignment = .leading,
    colors: Colors = Colors(text: .init(hex: 0x1C1C1E), fill: .white, border: .init(hex: 0xC7C7CC)),
    selectedColors: Colors = Colors(text: .white, fill: .indigo, border: .indigo)
  ) {
    self.font = font
    self.padding = padding
    self.borderWidth = borderWidth
    self.cornerRadius = cornerRadius
    self.spacing = spacing
    self.alignment = alignment
    self.colors = colors
    self.selectedColors = selectedColors
  }

  /// The chip of an option: one line of text, whose ``TextBox/fittedSize(in:maximumWidth:)`` is the chip's size.
  public func box(for option: some Selectable) -> TextBox {
    let colors = option.isSelected ? selectedColors : colors
    let style = TextBoxStyle(
      font: font, lineLimit: 1, padding: LayoutInsets(all: padding), color: colors.fill, textColor: colors.text,
      cornerRadius: cornerRadius, borderColor: colors.border, borderWidth: borderWidth)
    return TextBox(option.displayedName, style: style)
  }

  /// The lines that the chips wrap in.
  public var flow: LayoutFlow { LayoutFlow(lineSpacing: spacing, interItemSpacing: spacing, alignment: alignment) }
}
