#if canImport(UIKit)
  import UIKit

  /// Shows a ``TextBox`` as it was measured. Call ``show(_:in:)`` from a cell's `prepareLayout(in:)`.
  public final class TextBoxView: UIView {
    /// Shows a box, or nothing, in the context's font, text scale and direction.
    public func show(_ box: TextBox?, in context: SizingContext) {
      showParts(box?.part(in: context) ?? CellBox().cellPart, in: context)
    }

    /// Has the text wrap at the view's width.
    public override func layoutSubviews() {
      super.layoutSubviews()
      for view in subviews { view.setNeedsLayout() }
    }
  }
#endif
