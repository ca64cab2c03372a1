/// Whether two pieces of data are known to show the same: only equal values are.
func isSameValue(_ first: Any, _ second: Any) -> Bool {
  func isEqual<Value: Equatable>(_ value: Value) -> Bool { type(of: second) == Value.self && value == second as? Value }
  guard !(type(of: first) is AnyClass), let value = first as? any Equatable else { return false }
  return isEqual(value)
}

/// Finds data that has room for a closure. No `==` can compare one, so equal data may still bring a new one.
@MainActor
enum ClosureSearch {
  /// Enough for the data of a cell, and a bound on the cost of data that holds a whole tree.
  private static let depthLimit: Int = 6
  private static var namesAFunction: [ObjectIdentifier: Bool] = [:]

  static func findsOne(in value: Any, depth: Int = 0) -> Bool {
    let type = type(of: value)
    // An object that a view holds is always the newest, and plain bits hold no closure.
    guard depth < depthLimit, type != String.self, !(type is AnyClass), !_openExistential(type, do: _isPOD) else {
      return false
    }
    let isFunction = namesAFunction[ObjectIdentifier(type)] ?? String(describing: type).contains("->")
    namesAFunction[ObjectIdentifier(type)] = isFunction
    if isFunction { return true }
    let mirror = Mirror(reflecting: value)
    let isCollection = [.collection, .set, .dictionary].contains(mirror.displayStyle)
    return mirror.children.prefix(isCollection ? 1 : .max).contains { findsOne(in: $0.value, depth: depth + 1) }
  }
}
