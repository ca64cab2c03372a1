/// Collects the parts of a closure, which may use `if`, `switch` and `for`.
@resultBuilder
public enum CellContentBuilder {
  /// Takes a part.
  @inlinable public static func buildExpression(_ content: some CellContent) -> CellPart { content.cellPart }

  /// Takes a block of one part.
  @inlinable public static func buildBlock(_ part: consuming CellPart) -> CellPart { part }

  /// Joins the parts of a block.
  public static func buildBlock(_ parts: CellPart...) -> CellPart { CellPart(joining: parts) }

  /// Takes an `if` without an `else`.
  public static func buildOptional(_ part: consuming CellPart?) -> CellPart { part ?? CellPart(joining: []) }

  /// Takes the first of two branches.
  public static func buildEither(first part: consuming CellPart) -> CellPart { part.within(branch: 0) }

  /// Takes the second of two branches.
  public static func buildEither(second part: consuming CellPart) -> CellPart { part.within(branch: 1) }

  /// Joins the parts of a loop.
  public static func buildArray(_ parts: [CellPart]) -> CellPart { CellPart(joining: parts) }
}
