#if canImport(SwiftUI)
  import SectionalComponents
  import SwiftUI

  /// Rows of a label and a field, whose fields all start where the widest label ends. It is the section `AlignedForm`
  /// as a view.
  public struct AlignedFormView: View {
    private let rows: Binding<[FormRow]>
    private let style: AlignedFormStyle
    private let submit: ((FormRow) -> Void)?

    /// Creates a form.
    ///
    /// - Parameters:
    ///   - rows: The rows with their values. Their ids must differ.
    ///   - style: The fonts and the spacing.
    ///   - onSubmit: Called when the reader presses Return in a row's field.
    public init(
      rows: Binding<[FormRow]>, style: AlignedFormStyle = AlignedFormStyle(), onSubmit: ((FormRow) -> Void)? = nil
    ) {
      self.rows = rows
      self.style = style
      submit = onSubmit
    }

    /// The rows.
    public var body: some View {
      let layout = FormLayout(style: style)
      layout {
        ForEach(rows) { (row: Binding<FormRow>) in
          // The field says its label, so VoiceOver need not stop at both.
          StyledBox(style.label) { Text(verbatim: row.wrappedValue.label) }.accessibilityHidden(true)
          StyledBox(style.field) {
            TextField(row.wrappedValue.placeholder, text: row.value)
              .textFieldStyle(.plain)
              .accessibilityLabel(Text(verbatim: row.wrappedValue.label))
              .onSubmit { submit?(row.wrappedValue) }
          }
          Divider()
        }
      }
    }
  }
#endif
