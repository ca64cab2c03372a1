/// What stays in place when data or sizes change.
public enum ScrollAnchor: Sendable {
  /// The first visible item. A reader at the very start stays there, and sees what is inserted at the top.
  case automatic
  /// The first visible item, even at the very start.
  case visibleItem
  /// The last visible item. A reader at the very end stays there, as in a chat; so new content opens at its end.
  case end
}
