/// A user's action. Unlike `AnyHashable`, it is `Sendable`, and making one looks up no conformance.
package struct PartAction: Hashable, Sendable, CustomStringConvertible {
  package let value: any Hashable & Sendable

  package init(_ value: some Hashable & Sendable) { self.value = value }

  package var description: String { String(describing: value) }

  package static func == (lhs: PartAction, rhs: PartAction) -> Bool {
    func isEqual<Value: Equatable>(_ value: Value) -> Bool { rhs.value as? Value == value }
    return type(of: lhs.value) == type(of: rhs.value) && isEqual(lhs.value)
  }

  package func hash(into hasher: inout Hasher) { value.hash(into: &hasher) }
}
