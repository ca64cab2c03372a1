#if canImport(SwiftUI)
  import SectionalComponents
  import SwiftUI

  #if canImport(UIKit)
    import UIKit
  #else
    import AppKit
  #endif

  extension Color {
    /// Creates the same sRGB colour, which follows dark mode if it has a value for that.
    ///
    /// It has a label so that `Color(.red)` keeps its meaning.
    public init(element color: ElementColor) {
      if color == color.resolved(inDarkMode: false) {
        self.init(.sRGB, red: color.red, green: color.green, blue: color.blue, opacity: color.alpha)
      } else {
        self = color == .tint ? .accentColor : Self.followingDarkMode(color)
      }
    }

    private static func followingDarkMode(_ color: ElementColor) -> Color {
      #if canImport(UIKit)
        Color(uiColor: .showing(color))
      #else
        Color(
          nsColor: NSColor(name: nil) { appearance in
            let shown = color.resolved(inDarkMode: appearance.bestMatch(from: [.aqua, .darkAqua]) == .darkAqua)
            return NSColor(
              srgbRed: CGFloat(shown.red), green: CGFloat(shown.green), blue: CGFloat(shown.blue),
              alpha: CGFloat(shown.alpha))
          })
      #endif
    }
  }
#endif
