/// A composed section that has state, and updates itself in every model that shows it.
public protocol StatefulSection: ComposedSection {
  /// Send it whenever the body has changed.
  var changeSignal: ChangeSignal { get }
}

@MainActor
protocol ChangeObserver: AnyObject {
  func sectionDidChange(_ signal: ChangeSignal, revealing row: Int?)
}

/// Tells models that the body of a ``StatefulSection`` has changed.
@MainActor
public final class ChangeSignal {
  private struct Observer {
    weak var model: (any ChangeObserver)?
  }

  private var observers: [Observer] = []

  /// Creates a signal that no model observes yet.
  public init() {}

  /// Makes each model read the section's body again and apply the difference.
  ///
  /// - Parameter row: An item of the new body to scroll into view, if it is not in view.
  public func send(revealing row: Int? = nil) {
    for observer in observers { observer.model?.sectionDidChange(self, revealing: row) }
  }

  func addObserver(_ model: any ChangeObserver) {
    observers.removeAll { $0.model == nil || $0.model === model }
    observers.append(Observer(model: model))
  }
}
