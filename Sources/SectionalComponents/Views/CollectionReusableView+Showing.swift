/// What a box of text is to assistive technologies.
enum TextRole: Equatable {
  case text, heading
  case button(isSelected: Bool)
  /// An option that shows its state and takes no tap.
  case option(isSelected: Bool)
}

extension TextBoxStyle {
  var role: TextRole { isHeading ? .heading : .text }
}

#if canImport(UIKit)
  import UIKit

  extension CollectionReusableView {
    /// Fills the view with a box, and makes the whole one element for VoiceOver.
    func show(_ box: TextBox?, as role: TextRole, in context: SizingContext) {
      let view = ((self as? CollectionCell)?.contentView ?? self).subview(TextBoxView())
      view.fillSuperview()
      view.show(box, in: context)
      isAccessibilityElement = box != nil
      accessibilityLabel = box?.text
      accessibilityTraits =
        switch role {
        case .text: .staticText
        case .heading: .header
        case .button(let isSelected): isSelected ? [.button, .selected] : .button
        case .option(let isSelected): isSelected ? [.staticText, .selected] : .staticText
        }
    }
  }
#else
  extension CollectionReusableView {
    /// A headless view has no subviews.
    func show(_ box: TextBox?, as role: TextRole, in context: SizingContext) {}
  }
#endif
