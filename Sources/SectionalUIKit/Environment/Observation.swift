#if canImport(UIKit)
  import Sectional
  import UIKit

  /// Hears of a notification for as long as it lives, and may be released on any thread.
  final class Observation {
    private let token: any NSObjectProtocol

    init(of name: Notification.Name, _ action: @escaping @Sendable (Notification) -> Void) {
      token = NotificationCenter.default.addObserver(forName: name, object: nil, queue: nil, using: action)
    }

    deinit { NotificationCenter.default.removeObserver(token) }
  }
#endif
