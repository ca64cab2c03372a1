import Foundation

/// What a ``Pager`` is doing.
public enum PagerState: Sendable {
  /// There are more pages, and the reader is not near them yet.
  case idle
  /// A page is being loaded.
  case loading
  /// The last load has failed, and waits for the reader to try again.
  case failed
  /// All is loaded, and there are no items.
  case empty
  /// All is loaded.
  case finished
}

/// The texts of the row that shows a pager's state. A state without a text has no row.
public struct PagerLabels: Equatable, Sendable {
  /// While more is to come.
  public var loading: String = "Loading…"
  /// After a load has failed.
  public var failed: String = "Could not load."
  /// The button that loads again.
  public var retry: String = "Try again"
  /// When there are no items at all.
  public var empty: String? = "Nothing here yet."
  /// After the last item.
  public var finished: String?

  /// Creates the English texts.
  public init() {}
}

/// Its parts have the ids `status` and `retry`.
final class PagerStatusCell: CollectionCell, ContentCell {
  struct Retry: Hashable {}

  struct Status: SectionCellData, Identifiable, Equatable {
    let id: AnyHashable
    let text: String
    let retry: String?
  }

  /// With `fills`, the row stands in the middle of an empty screen.
  static func section(id: AnyHashable, rowID: AnyHashable, state: PagerState, labels: PagerLabels, fills: Bool)
    -> SectionWithoutHeaderFooter<PagerStatusCell>
  {
    let text: String? =
      switch state {
      case .idle, .loading: labels.loading
      case .failed: labels.failed
      case .empty: labels.empty
      case .finished: labels.finished
      }
    let rows = text.map { [Status(id: rowID, text: $0, retry: state == .failed ? labels.retry : nil)] } ?? []
    return SectionWithoutHeaderFooter(id: id, items: rows).fillsRemainingSpace(fills).shouldSelect { _ in false }
  }

  static func content(for status: Status, in context: SizingContext) -> some CellContent {
    CellRow(alignment: .center) {
      CellColumn(alignment: .center) {
        CellText(status.text, font: .subheadline).textColor(.secondaryLabel).textAlignment(.center).id("status")
        if let retry = status.retry {
          CellButton(action: Retry()) { CellText(retry).textColor(.tint) }.padding(horizontal: 16).minHeight(44).id(
            "retry")
        }
      }
    }
    .padding(16)
  }
}
