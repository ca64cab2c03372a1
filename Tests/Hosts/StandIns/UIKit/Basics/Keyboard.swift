@MainActor
public protocol UICoordinateSpace: NSObjectProtocol {
  var bounds: CGRect { get }

  func convert(_ rect: CGRect, to coordinateSpace: any UICoordinateSpace) -> CGRect
}

@MainActor
open class UIScreen: NSObject {
  private final class Space: NSObject, UICoordinateSpace {
    let bounds = CGRect.infinite

    func convert(_ rect: CGRect, to coordinateSpace: any UICoordinateSpace) -> CGRect {
      let origin = (coordinateSpace as? UIView)?.offsetInRoot ?? .zero
      return rect.offsetBy(dx: -origin.x, dy: -origin.y)
    }
  }

  public let coordinateSpace: any UICoordinateSpace = Space()
}

extension UIView: UICoordinateSpace {
  public func convert(_ rect: CGRect, to coordinateSpace: any UICoordinateSpace) -> CGRect {
    convert(rect, to: coordinateSpace as? UIView)
  }
}

extension UIResponder {
  nonisolated public static let keyboardWillChangeFrameNotification = Notification.Name(
    "UIKeyboardWillChangeFrameNotification")
  nonisolated public static let keyboardFrameEndUserInfoKey = "UIKeyboardFrameEndUserInfoKey"
}

extension UIWindow {
  var firstResponder: UIView? {
    var found: UIView?
    visitAll { if $0.isFirstResponder { found = $0 } }
    return found
  }

  /// Slides the keyboard over this much of the window's bottom. At 0 it lies just below the window.
  func showKeyboard(height: CGFloat) {
    moveKeyboard(to: CGRect(x: frame.minX, y: frame.maxY - height, width: frame.width, height: max(height, 300)))
  }

  /// Announces a frame in the screen's coordinates.
  func moveKeyboard(to frame: CGRect) {
    NotificationCenter.default.post(
      name: Self.keyboardWillChangeFrameNotification, object: screen,
      userInfo: [Self.keyboardFrameEndUserInfoKey: frame])
  }
}
