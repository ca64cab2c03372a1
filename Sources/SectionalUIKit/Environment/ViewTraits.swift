#if canImport(UIKit)
  import Sectional
  import UIKit

  /// The settings that a view's trait collection decides.
  struct ViewTraits: Equatable {
    private let textSize: TextSize
    private let textScale: CGFloat
    private let horizontalSizeClass: ScreenTraits.SizeClass
    private let verticalSizeClass: ScreenTraits.SizeClass
    private let isDarkMode: Bool

    init(of settings: ScreenSettings) {
      textSize = settings.text.size
      textScale = settings.text.scale
      horizontalSizeClass = settings.traits.horizontalSizeClass
      verticalSizeClass = settings.traits.verticalSizeClass
      isDarkMode = settings.traits.isDarkMode
    }

    @MainActor
    init(of view: UIView) {
      let traits = view.traitCollection
      textSize = TextSize(traits.preferredContentSizeCategory)
      // The metrics round what they scale, so a large value gives the factor more exactly than 1 does.
      textScale = UIFontMetrics.default.scaledValue(for: 1_000, compatibleWith: traits) / 1_000
      horizontalSizeClass = traits.horizontalSizeClass == .regular ? .regular : .compact
      verticalSizeClass = traits.verticalSizeClass == .compact ? .compact : .regular
      isDarkMode = traits.userInterfaceStyle == .dark
    }

    func hasSameText(as other: ViewTraits) -> Bool { textSize == other.textSize && textScale == other.textScale }

    func write(to settings: inout ScreenSettings) {
      settings.text.follow(size: textSize, scale: textScale)
      settings.fixSizeClasses()
      settings.traits.horizontalSizeClass = horizontalSizeClass
      settings.traits.verticalSizeClass = verticalSizeClass
      settings.traits.isDarkMode = isDarkMode
    }

    /// The name of the model's first property in which the two differ.
    func difference(from other: ViewTraits) -> String? {
      textSize != other.textSize
        ? "textSize" : textScale != other.textScale ? "textScale" : self != other ? "traits" : nil
    }
  }

  /// Hears when the traits of its superview change, which on iOS 16 only a view can.
  final class TraitListener: UIView {
    var onChange: () -> Void = {}

    override func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {
      super.traitCollectionDidChange(previousTraitCollection)
      onChange()
    }
  }
#endif
