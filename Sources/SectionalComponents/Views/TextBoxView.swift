#if canImport(UIKit)
  import UIKit

  /// Shows a ``TextBox`` as it was measured. Call ``show(_:in:)`` from a cell's `prepareLayout(in:)`.
  public final class TextBoxView: UIView {
    let label: UILabel = UILabel()

    private var style: TextBoxStyle = TextBoxStyle()
    private var direction: ReadingDirection = .leftToRight

    /// Shows a box, or nothing, in the context's font, text scale and direction.
    public func show(_ box: TextBox?, in context: SizingContext) {
      style = box?.style.drawable ?? TextBoxStyle()
      direction = context.viewport.layoutDirection
      paint(style)
      label.text = box?.text
      label.font = context.font(for: style.text)
      label.textColor = .text(in: style)
      label.textAlignment = .init(leadingIn: direction)
      label.numberOfLines = max(0, style.text.lineLimit ?? 0)
      label.lineBreakMode = .init(style.text.truncation)
      // By default a label moves a word down to avoid an orphan, which measuring does not.
      label.lineBreakStrategy = []
      if label.superview == nil { addSubview(label) }
      setNeedsLayout()
    }

    /// Places the text inside the padding and the border.
    public override func layoutSubviews() {
      super.layoutSubviews()
      label.frame = style.textFrame(in: bounds, direction: direction)
    }
  }
#endif
