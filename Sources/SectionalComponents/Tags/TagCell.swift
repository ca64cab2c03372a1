import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// One tag of a ``TagInput``.
public final class TagCell: CollectionCell, SectionCell {
  /// What the cell shows.
  public private(set) var box: TextBox?

  private var role: TextRole = .text

  /// Shows a tag.
  public func setup(with data: TextRow) -> Self {
    box = data.box
    role = data.role
    return self
  }

  /// Shows the text in the font that it was measured in.
  public func prepareLayout(in context: SizingContext) {
    show(box, as: role, in: context)
  }

  /// The text plus its margins, and at most half the line.
  public static func size(for data: TextRow, in context: SizingContext) -> CGSize? {
    data.box.fittedSize(in: context, maximumWidth: context.availableWidth / 2)
  }

  /// The tag's text and colours.
  public static func appearance(for data: TextRow) -> ElementAppearance? { data.box.appearance }
}
