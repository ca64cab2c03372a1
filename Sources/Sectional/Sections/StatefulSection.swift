/// A composed section that has state, and updates itself in every model that shows it.
public protocol StatefulSection: ComposedSection {
  /// Send it whenever the body has changed.
  var changeSignal: ChangeSignal { get }
}
