import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// The width of the widest label of a form.
public enum WidestLabelKey: LayoutPreferenceKey {
  /// Zero.
  public static var defaultValue: CGFloat { 0 }

  /// Keeps the larger width.
  public static func reduce(value: inout CGFloat, nextValue: () -> CGFloat) { value = max(value, nextValue()) }
}

/// The data of a ``FormRowCell``.
public struct FormRowContent: SectionCellData, Identifiable, Equatable {
  /// What matches the row across updates.
  public let id: AnyHashable
  /// The label.
  public let label: TextBox
  /// The value, and where to report keystrokes.
  public let field: FieldContent

  let style: AlignedFormStyle
  let alignmentScope: PreferenceScope

  @MainActor
  fileprivate func frames(in context: SizingContext) -> FormRowFrames {
    let width = context.availableWidth.isFinite ? context.availableWidth : context.viewport.width
    let widest = context.preference(WidestLabelKey.self, in: alignmentScope)
    let column = style.labelColumnWidth(widestLabel: widest, rowWidth: width)
    // The slack keeps the widest label on one line when adding and subtracting the spacing has lost a bit.
    let height = max(
      label.fittedSize(in: context, maximumWidth: column + 1e-6).height,
      field.box.fittedSize(in: context, maximumWidth: width - column).height)
    return FormRowFrames(
      rowSize: CGSize(width: width, height: height), labelColumnWidth: column,
      direction: context.viewport.layoutDirection)
  }
}

/// One row of an ``AlignedForm``: a label and a field.
public final class FormRowCell: CollectionCell, SectionCell {
  /// What the cell shows, and where it reports keystrokes.
  public private(set) var row: FormRowContent?
  /// The label column, in the cell's own coordinates.
  public private(set) var labelFrame: CGRect = .zero
  /// The field, in the cell's own coordinates.
  public private(set) var fieldFrame: CGRect = .zero

  /// Shows a row.
  public func setup(with data: FormRowContent) -> Self {
    row = data
    return self
  }

  /// Places the label and the field.
  public func prepareLayout(in context: SizingContext) {
    guard let row else { return }
    let frames = row.frames(in: context)
    labelFrame = frames.label
    fieldFrame = frames.field
    #if canImport(UIKit)
      let label = contentView.subview(TextBoxView())
      let field = contentView.subview(FieldView(frame: .zero))
      label.frame = labelFrame
      field.frame = fieldFrame
      label.show(row.label, in: context)
      field.show(row.field, in: context)
      // The field says its label, so VoiceOver need not stop at both.
      label.accessibilityElementsHidden = true
      field.accessibilityLabel = row.label.text
    #endif
  }

  /// The width of the label on one line.
  public static func preferences(for data: FormRowContent, in context: SizingContext) -> LayoutPreferences {
    let label = context.measure(data.label.text, style: data.label.style.text, width: .infinity)
    return LayoutPreferences(WidestLabelKey.self, label.size.width)
  }

  /// The available width, and the height of the label or of the field, whichever is taller.
  public static func size(for data: FormRowContent, in context: SizingContext) -> CGSize? {
    let frames = data.frames(in: context)
    return CGSize(width: frames.label.width + frames.field.width, height: frames.label.height)
  }

  /// The label.
  public static func appearance(for data: FormRowContent) -> ElementAppearance? { data.label.appearance }
}
