#if canImport(UIKit)
  import UIKit

  extension UIView {
    /// Takes the fill, the border and the corners of a drawable style.
    func paint(_ style: TextBoxStyle) {
      backgroundColor = style.color.map { UIColor(element: $0) }
      layer.cornerRadius = style.cornerRadius
      layer.borderWidth = style.borderWidth
      layer.borderColor = UIColor(element: style.borderColor ?? .clear).cgColor
    }

    /// The subview of a type, which is added when it is first asked for.
    func subview<Subview: UIView>(_ make: @autoclosure () -> Subview) -> Subview {
      if let existing = subviews.lazy.compactMap({ $0 as? Subview }).first { return existing }
      let view = make()
      addSubview(view)
      return view
    }

    /// Gives the view its superview's bounds, now and later.
    func fillSuperview() {
      frame = superview?.bounds ?? .zero
      autoresizingMask = [.flexibleWidth, .flexibleHeight]
    }
  }

  extension UIColor {
    /// Creates the same sRGB colour. It has a label so that `UIColor(.red)` keeps its meaning.
    public convenience init(element color: ElementColor) {
      self.init(
        red: CGFloat(color.red), green: CGFloat(color.green), blue: CGFloat(color.blue), alpha: CGFloat(color.alpha))
    }

    /// The colour of a style's text, which follows dark mode.
    static func text(in style: TextBoxStyle) -> UIColor {
      UIColor(dynamicProvider: { traits in
        style.textColor(inDarkMode: traits.userInterfaceStyle == .dark).map { UIColor(element: $0) }
          ?? UIColor.label.resolvedColor(with: traits)
      })
    }
  }

  extension NSTextAlignment {
    /// The collection's direction decides, as it does for the frames. `natural` would follow the app's language.
    init(leadingIn direction: ReadingDirection) { self = direction == .leftToRight ? .left : .right }
  }
#endif
