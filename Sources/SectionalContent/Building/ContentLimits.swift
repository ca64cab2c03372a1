/// The limits of a cell's content. Parts past one are left out, and a diagnostic says so.
public enum ContentLimits {
  /// The most levels of parts inside parts, the outermost included.
  public static let depth: Int = 64
  /// The most parts in one cell.
  public static let parts: Int = 10_000
}
