#if canImport(UIKit)
  import UIKit

  /// Shows a ``FieldContent`` and reports what the reader does.
  ///
  /// Every keystroke comes back as a reconfigure, so showing content leaves alone whatever is already right.
  final class FieldView: UITextField {
    /// A text field that is its own delegate can recurse for ever.
    @MainActor
    private final class ReturnKey: NSObject, UITextFieldDelegate {
      func textFieldShouldReturn(_ textField: UITextField) -> Bool {
        (textField as? FieldView)?.pressReturn()
        return false
      }
    }

    private let returnKey: ReturnKey = ReturnKey()
    private var content: FieldContent?
    private var style: TextBoxStyle = TextBoxStyle()
    private var direction: ReadingDirection = .leftToRight
    /// The section's text when the field last took it. Marked text is the reader's own until that changes.
    private var takenText: String?

    override init(frame: CGRect) {
      super.init(frame: frame)
      delegate = returnKey
      returnKeyType = .done
      // Marked text can be accepted by leaving the field.
      addAction(UIAction { [weak self] _ in self?.report() }, for: [.editingChanged, .editingDidEnd])
    }

    required init?(coder: NSCoder) { nil }

    func show(_ content: FieldContent, in context: SizingContext) {
      self.content = content
      style = content.style.drawable
      direction = context.viewport.layoutDirection
      paint(style)
      takeText()
      if placeholder != content.placeholder { placeholder = content.placeholder }
      // These restyle the whole text, which would end its marking.
      guard markedTextRange == nil else { return }
      let wanted = context.font(for: style.text)
      let alignment = NSTextAlignment(leadingIn: direction)
      if font != wanted { font = wanted }
      if textAlignment != alignment { textAlignment = alignment }
      textColor = .text(in: style)
      setNeedsLayout()
    }

    /// An empty field changes no text, so no event tells of this.
    override func deleteBackward() {
      guard hasText else { return content?.onBackspaceWhenEmpty() ?? () }
      super.deleteBackward()
    }

    override func textRect(forBounds bounds: CGRect) -> CGRect { style.textFrame(in: bounds, direction: direction) }

    override func editingRect(forBounds bounds: CGRect) -> CGRect { textRect(forBounds: bounds) }

    private func report() {
      // Marked text is still being composed: a comma in it ends no tag.
      guard markedTextRange == nil, let content, (text ?? "") != takenText else { return }
      content.onChange(text ?? "")
      // A keystroke that the section refuses, such as a comma alone, causes no update.
      takeText()
    }

    private func pressReturn() {
      guard let content else { return }
      if content.endsEditingOnReturn { resignFirstResponder() }
      content.onReturn()
      takeText()
    }

    /// Asks the section itself, since an update that had to wait carries text that is some keystrokes old.
    private func takeText() {
      guard let new = content?.currentText(), markedTextRange == nil || new != takenText else { return }
      takenText = new
      guard new != (text ?? "") else { return }
      let distance = selectedTextRange.map { offset(from: endOfDocument, to: $0.end) }
      text = new
      // Setting the text moves the caret to the end. What follows the caret is what an edit leaves as it was.
      guard let distance else { return }
      let caret = position(from: endOfDocument, offset: distance) ?? beginningOfDocument
      selectedTextRange = textRange(from: caret, to: caret)
    }
  }
#endif
