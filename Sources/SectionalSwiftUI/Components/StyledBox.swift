#if canImport(SwiftUI)
  import SectionalComponents
  import SwiftUI

  /// Gives a text or a field the look of a `TextBoxStyle`, at the reader's text size and colour scheme.
  struct StyledBox<Content: View>: View {
    private let style: TextBoxStyle
    private let content: Content

    @Environment(\.colorScheme) private var colorScheme: ColorScheme
    /// The metrics round what they scale, so a large value gives the factor more exactly than 1 does.
    @ScaledMetric(relativeTo: .body) private var scaledThousand: CGFloat = 1_000

    init(_ style: TextBoxStyle, @ViewBuilder content: () -> Content) {
      self.style = style.drawable
      self.content = content()
    }

    var body: some View {
      let font = style.text.scaled(by: scaledThousand / 1_000).font
      let insets = style.textInsets
      let shape = RoundedRectangle(cornerRadius: style.cornerRadius)
      content
        .font(.system(size: font.size, weight: Font.Weight(font.weight)))
        .lineLimit(style.text.lineLimit.flatMap { $0 > 0 ? $0 : nil })
        .truncationMode(Text.TruncationMode(style.text.truncation))
        .foregroundStyle(style.textColor(inDarkMode: colorScheme == .dark).map { Color(element: $0) } ?? Color.primary)
        .padding(EdgeInsets(top: insets.top, leading: insets.leading, bottom: insets.bottom, trailing: insets.trailing))
        .frame(minHeight: style.minimumHeight)
        .background(Color(element: style.color ?? .clear), in: shape)
        .overlay { shape.strokeBorder(Color(element: style.borderColor ?? .clear), lineWidth: style.borderWidth) }
        .contentShape(shape)
    }
  }
#endif
