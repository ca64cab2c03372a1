/// A switch, which sends its new value with its action. It is 51 by 31 points unless it states a size.
public struct CellToggle: CellContent, Equatable, Sendable {
  static func length(on axis: Axis) -> Double { axis == .horizontal ? 51 : 31 }

  /// The switch as a plain value.
  public let body: CellPart

  /// Creates a switch.
  public init(isOn: Bool, action: some Hashable & Sendable) {
    let node = PartNode(.toggle, .toggle(isOn: isOn))
    node.attributes.action = PartAction(action)
    body = CellPart(node)
  }
}
