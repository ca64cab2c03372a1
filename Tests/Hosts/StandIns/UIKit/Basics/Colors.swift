extension UIColor {
  public static let tertiaryLabel = UIColor()
  public static let secondarySystemBackground = UIColor()
  public static let systemGroupedBackground = UIColor()
  public static let systemFill = UIColor()
  public static let tintColor = UIColor()
}

extension UIView {
  // swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
  /// A view without one of its own has its superview's.
  public var tintColor: UIColor! {
    get { ownTint ?? superview?.tintColor ?? .systemBlue }
    set { ownTint = newValue }
  }
}
