/// What views are pooled by. It rests on the type itself, since two types can have one name.
package struct ReuseKey: Hashable {
  private let type: ObjectIdentifier
  private let kind: ElementKind

  package init(_ type: AnyClass, kind: ElementKind) {
    self.type = ObjectIdentifier(type)
    self.kind = kind
  }
}

/// Remembers which view types a host has registered, and names each one.
package struct ReuseRegistry {
  private var identifiers: [ReuseKey: String] = [:]

  package init() {}

  package var count: Int { identifiers.count }

  /// The reuse identifier of `type` for `kind`. The first time, `register` is called with it.
  @discardableResult
  package mutating func identifier(for type: AnyClass, kind: ElementKind, register: (String) -> Void = { _ in })
    -> String
  {
    let key = ReuseKey(type, kind: kind)
    if let known = identifiers[key] { return known }
    let identifier = "\(type)#\(identifiers.count)"
    identifiers[key] = identifier
    register(identifier)
    return identifier
  }
}
