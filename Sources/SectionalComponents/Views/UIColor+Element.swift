#if canImport(UIKit)
  import UIKit

  extension UIColor {
    /// Creates the same sRGB colour, which follows dark mode if it has a value for that.
    ///
    /// It has a label so that `UIColor(.red)` keeps its meaning.
    public convenience init(element color: ElementColor) {
      guard color == color.resolved(inDarkMode: false) else {
        let shown = UIColor.showing(color)
        self.init(dynamicProvider: { shown.resolvedColor(with: $0) })
        return
      }
      self.init(
        red: CGFloat(color.red), green: CGFloat(color.green), blue: CGFloat(color.blue), alpha: CGFloat(color.alpha))
    }
  }
#endif
