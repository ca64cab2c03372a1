extension UIView {
  public enum ContentMode: Int, Sendable { case scaleToFill, scaleAspectFit, scaleAspectFill }
}

extension UIImage {
  open class SymbolConfiguration: NSObject {
    let font: UIFont

    public init(font: UIFont) { self.font = font }
  }
}

open class UIImageView: UIView {
  open var image: UIImage?
  open var preferredSymbolConfiguration: UIImage.SymbolConfiguration?
}

/// It has its own size, whatever frame it is made with. Setting its state sends no event.
open class UISwitch: UIControl {
  open var isOn = false
  open var onTintColor: UIColor?

  public override init(frame: CGRect) {
    super.init(frame: CGRect(origin: frame.origin, size: CGSize(width: 51, height: 31)))
  }

  public required init?(coder: NSCoder) { nil }

  open func setOn(_ on: Bool, animated: Bool) { isOn = on }

  /// What a finger does.
  func flip() {
    isOn.toggle()
    send(.valueChanged)
  }
}
