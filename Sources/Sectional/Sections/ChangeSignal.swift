/// Tells models that the body of a ``StatefulSection`` has changed.
@MainActor
public final class ChangeSignal {
  private struct Observer {
    weak var model: (any ChangeObserver)?
  }

  /// Where to look first for an item that was just selected.
  package internal(set) var lastSelectedRow: Int = 0
  /// Counts the changes.
  private(set) var revision: Int = 0

  private var observers: [Observer] = []

  /// Creates a signal that no model observes yet.
  public init() {}

  /// Makes each model read the section's body again and apply the difference.
  ///
  /// - Parameter row: An item of the new body to scroll into view, if it is not in view.
  public func send(revealing row: Int? = nil) { send(nil, revealing: row) }

  /// Says that only some rows of the body have changed, so that a model need not read and compare the others.
  ///
  /// - Parameters:
  ///   - sender: The section. A model that shows it wrapped in another reads the body again.
  ///   - row: An item of the new body to scroll into view.
  ///   - edit: Given the items before the change, it returns the rows and what takes their place, or `nil` to have the
  ///     body read again.
  package func send<Item>(
    from sender: AnyObject, revealing row: Int? = nil, edit: @escaping ([Item]) -> (rows: Range<Int>, items: [Item])?
  ) {
    let change = EditNotice(sender: sender, revision: revision + 1) { page in
      guard let old = page as? [Item], let (rows, items) = edit(old), rows.clamped(to: 0..<old.count) == rows else {
        return nil
      }
      return ItemEdit(rows: rows, removed: Array(old[rows]), inserted: items)
    }
    send(change, revealing: row)
  }

  func addObserver(_ model: any ChangeObserver) {
    observers.removeAll { $0.model == nil || $0.model === model }
    observers.append(Observer(model: model))
  }

  private func send(_ notice: EditNotice?, revealing row: Int?) {
    revision += 1
    for observer in observers { observer.model?.sectionDidChange(self, notice: notice, revealing: row) }
  }
}

@MainActor
protocol ChangeObserver: AnyObject {
  func sectionDidChange(_ signal: ChangeSignal, notice: EditNotice?, revealing row: Int?)
}
