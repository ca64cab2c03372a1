#if canImport(SwiftUI)
  import SectionalComponents
  import SwiftUI

  /// Chips that wrap into lines. A tap toggles one. It is the section `FlexiblePicker` as a view.
  public struct FlexiblePickerView<Option: Selectable>: View {
    private let options: Binding<[Option]>
    private let style: ChipStyle
    private let isSelectable: Bool
    private let onToggle: ((Option) -> Void)?

    @Environment(\.displayScale) private var scale: CGFloat

    /// Creates a picker.
    ///
    /// - Parameters:
    ///   - options: The options with their state. Their ids must differ.
    ///   - style: The look and the spacing of the chips.
    ///   - isSelectable: Whether a tap toggles a chip.
    ///   - onToggle: Called after a tap, with the option in its new state.
    public init(
      options: Binding<[Option]>, style: ChipStyle = ChipStyle(), isSelectable: Bool = true,
      onToggle: ((Option) -> Void)? = nil
    ) {
      self.options = options
      self.style = style
      self.isSelectable = isSelectable
      self.onToggle = onToggle
    }

    /// The chips.
    public var body: some View {
      let layout = DescriptorLayout(LayoutSection(flow: style.flow), scale: scale)
      layout {
        ForEach(options.wrappedValue) { option in
          chip(for: option).accessibilityAddTraits(option.isSelected ? .isSelected : [])
        }
      }
    }

    @ViewBuilder
    private func chip(for option: Option) -> some View {
      let box = style.box(for: option)
      let label = StyledBox(box.style) { Text(verbatim: box.text) }
      if isSelectable {
        Button(action: { toggle(option.id) }, label: { label }).buttonStyle(.plain)
      } else {
        label
      }
    }

    private func toggle(_ id: Option.ID) {
      guard let index = options.wrappedValue.firstIndex(where: { $0.id == id }) else { return }
      var option = options.wrappedValue[index]
      option.isSelected.toggle()
      options.wrappedValue[index] = option
      onToggle?(option)
    }
  }
#endif
