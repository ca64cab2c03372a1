import Foundation
import SectionalComponents

final class MessageCell: CollectionCell, ContentCell {
  static func content(for message: Message, in context: SizingContext) -> some CellContent {
    let gap = context.textSize.isAccessibilitySize ? 12 : 0.2 * context.availableWidth
    CellRow {
      if message.isSent { CellSpacer(minLength: gap) }
      CellText(message.text).textColor(message.isSent ? .white : .label).padding(horizontal: 14, vertical: 9)
        .color(message.isSent ? ElementColor(hex: 0x0A66D6) : .secondarySystemBackground).cornerRadius(19)
        .accessibilityValue(message.isSent ? "Sent" : "Received").id("bubble")
      if !message.isSent { CellSpacer(minLength: gap) }
    }
    .padding(horizontal: 12, vertical: 3)
  }
}

/// The field and its button, which stay above the keyboard.
final class Composer: CollectionReusableView, ContentSupplementary {
  enum Action { case edit, send }

  static let item: BoundaryItem = .footer(
    layoutSize: LayoutSize(width: .fractionalWidth(1), height: .estimated(60)), pinToVisibleBounds: true)

  static func content(for draft: String, in context: SizingContext) -> some CellContent {
    CellRow(spacing: 4, alignment: .center) {
      CellTextField(draft, placeholder: "Message", action: Action.edit, submitAction: Action.send)
        .padding(horizontal: 14, vertical: 8).minHeight(44).cornerRadius(22).border(.separator).id("field")
      CellButton(action: Action.send) {
        CellImage(symbol: "arrow.up").tint(.white).padding(8).size(width: 34, height: 34)
          .color(draft.isEmpty ? .tertiaryLabel : .tint).cornerRadius(17)
      }
      .size(width: 44, height: 44).accessibilityLabel("Send").id("send")
    }
    .padding(horizontal: 12, vertical: 8).color(.systemBackground)
  }
}
