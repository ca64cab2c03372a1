/// An entry of a context menu, or a button behind a swiped row.
@MainActor
public struct ItemAction {
  /// The text that the reader sees.
  public var title: String
  /// The name of an SF Symbol to show beside the title.
  public var systemImage: String?
  /// Whether the action deletes something, and is shown so.
  public var isDestructive: Bool

  private let handler: VoidClosure

  /// Creates an action.
  public init(_ title: String, systemImage: String? = nil, isDestructive: Bool = false, handler: @escaping VoidClosure)
  {
    self.title = title
    self.systemImage = systemImage
    self.isDestructive = isDestructive
    self.handler = handler
  }

  /// Does what choosing the action does.
  public func perform() { handler() }
}

/// The side of a row on which a swipe reveals actions.
public enum SwipeEdge: Sendable {
  /// The side where a line of text starts.
  case leading
  /// The side where a line of text ends.
  case trailing
}
