/// What a button, a link, a toggle or a field has sent.
public struct ActionEvent<Action, Item> {
  /// The part's action.
  public let action: Action
  /// The newest data of the cell that the part is in, or that its badge hangs on; `nil` in any other view.
  public let item: Item?

  let value: PartValue?

  /// The new value of a toggle.
  public var isOn: Bool? { if case .isOn(let isOn) = value { isOn } else { nil } }

  /// The text of a field.
  public var text: String? { if case .text(let text) = value { text } else { nil } }
}

// Every closure that fits an action is called, in order. One that none fits goes to `CollectionModel.onAction`.
extension Section {
  /// Calls `handler` with the newest data of a cell, when a part of the cell or of its badge sends `action`.
  public func onAction(_ action: some Hashable, _ handler: @escaping (Item) -> Void) -> Self {
    handling { event in
      guard event.action == AnyHashable(action), let item = event.item?.unwrapped(as: Item.self) else { return false }
      handler(item)
      return true
    }
  }

  /// Calls `handler` when a part of any of the section's views, such as its header, sends `action`.
  @_disfavoredOverload
  public func onAction(_ action: some Hashable, _ handler: @escaping () -> Void) -> Self {
    handling { event in
      guard event.action == AnyHashable(action) else { return false }
      handler()
      return true
    }
  }

  /// Calls `handler` for every action of one type, with its item and the new value of a toggle or a field.
  public func onAction<Action: Hashable>(_ type: Action.Type, _ handler: @escaping (ActionEvent<Action, Item>) -> Void)
    -> Self
  {
    handling { event in
      guard let action = event.action.base as? Action else { return false }
      handler(ActionEvent(action: action, item: event.item?.unwrapped(as: Item.self), value: event.value))
      return true
    }
  }

  private func handling(_ handler: @escaping (ActionEvent<AnyHashable, AnyItem>) -> Bool) -> Self {
    modified { $0.behavior.actionHandlers.append(handler) }
  }
}
