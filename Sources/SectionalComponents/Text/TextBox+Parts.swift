import Foundation

extension TextBox {
  /// The box as the one part that both sizes and shows it. An empty text is one line high.
  @MainActor
  func part(traits: CellAccessibilityTraits? = nil, in context: SizingContext) -> CellPart {
    style.applied(to: CellText(text.isEmpty ? " " : text), in: context)
      .accessibilityLabel(text).accessibilityTraits(traits ?? (style.isHeading ? .header : []))
  }
}

extension FieldContent {
  @MainActor
  func part(in context: SizingContext) -> CellPart {
    let field = CellTextField(
      text, placeholder: placeholder, action: FieldBinding.Action.edit(binding),
      submitAction: FieldBinding.Action.submit(binding))
    return style.applied(to: field, in: context).id("field")
  }
}

extension TextBoxStyle {
  @MainActor
  fileprivate func applied(to content: some CellContent, in context: SizingContext) -> CellPart {
    var text = text
    // A part would take the system's typeface, where a box takes the model's.
    text.font.typeface = text.font.typeface ?? context.textEnvironment.typeface
    let drawable = drawable
    var part = content.textStyle(text).padding(textInsets).minHeight(minimumHeight > 0 ? minimumHeight : 0)
      .cornerRadius(drawable.cornerRadius)
    if let color { part = part.color(color) }
    if let borderColor { part = part.border(borderColor, width: drawable.borderWidth) }
    let light = textColor(inDarkMode: false) ?? .label
    let dark = textColor(inDarkMode: true) ?? .label
    return part.textColor(light == dark ? light : ElementColor(light: light, dark: dark))
  }
}
