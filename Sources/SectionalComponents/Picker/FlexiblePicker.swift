import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// Chips that wrap into lines. A tap toggles one.
///
/// Setting a property updates every model that shows the picker.
@MainActor
public final class FlexiblePicker<Option: Selectable>: StatefulSection {
  /// What matches the section across updates.
  public let id: AnyHashable?
  /// The options, with their state.
  public var options: [Option] { didSet { changeSignal.send() } }
  /// The look and the spacing of the chips.
  public var style: ChipStyle { didSet { changeSignal.send() } }
  /// Whether a tap toggles a chip.
  public var isSelectable: Bool { didSet { changeSignal.send() } }
  /// Called after a tap, with the option in its new state.
  public var onToggle: ((Option) -> Void)?
  /// Tells models that the picker has changed.
  public let changeSignal: ChangeSignal = ChangeSignal()

  /// Creates a picker.
  public init(
    id: AnyHashable? = nil, options: [Option], style: ChipStyle = ChipStyle(), isSelectable: Bool = true,
    onToggle: ((Option) -> Void)? = nil
  ) {
    self.id = id
    self.options = options
    self.style = style
    self.isSelectable = isSelectable
    self.onToggle = onToggle
  }

  /// Creates a picker with an option for each name.
  public convenience init(
    id: AnyHashable? = nil, names: [String], style: ChipStyle = ChipStyle(), isSelectable: Bool = true,
    onToggle: ((Option) -> Void)? = nil
  ) {
    self.init(
      id: id, options: names.map { Option(displayedName: $0) }, style: style, isSelectable: isSelectable,
      onToggle: onToggle)
  }

  /// The chosen options, in the order of their chips.
  public var selectedOptions: [Option] { options.filter(\.isSelected) }

  /// The chips as a plain section.
  public var body: SectionWithoutHeaderFooter<ChipCell> {
    let scope = ItemScope(of: self, id: id)
    let chips = options.enumerated().map { row, option in
      ChipContent(
        id: scope.id(option.id), box: style.box(for: option), isSelected: option.isSelected,
        onSelect: isSelectable ? { self.toggle(option.id, lastSeenAt: row) } : nil)
    }
    return Body(id: id, items: chips).layout(LayoutSection(flow: style.flow)).shouldSelect { $0.onSelect != nil }
      .keepsSelection(false)
  }

  /// The height of all lines of chips at `width`, with the default measurer and text scale.
  public func height(forWidth width: CGFloat) -> CGFloat { height(in: SizingContext(availableWidth: width)) }

  /// The height of all lines of chips at the context's width, text scale and pixel scale.
  public func height(in context: SizingContext) -> CGFloat { context.contentSize(of: [self]).height }

  private func toggle(_ id: Option.ID, lastSeenAt row: Int) {
    guard let index = options.index(withID: id, lastSeenAt: row) else { return }
    var option = options[index]
    option.isSelected.toggle()
    options[index] = option
    onToggle?(option)
  }
}
