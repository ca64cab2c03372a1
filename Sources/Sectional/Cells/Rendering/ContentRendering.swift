import Foundation

/// All that a live view needs to show its parts and to pass on what the reader does to them.
@MainActor
struct ContentRendering {
  let solved: SolvedContent
  let context: SizingContext
  /// Sends an action to the section, with the new value of a toggle or a field.
  let send: (PartAction, PartValue?) -> Void
  /// Reports that the field with this key has taken the keyboard, or with `false` has given it up.
  let didChangeFocus: (PartKey, Bool) -> Void
  /// The field that the model has given the keyboard, if it is in this view.
  let focusedPart: PartKey?

  /// Parts that are only looked at.
  static func inert(_ solved: SolvedContent, in context: SizingContext) -> Self {
    Self(solved: solved, context: context, send: { _, _ in }, didChangeFocus: { _, _ in }, focusedPart: nil)
  }

  /// Shows parts in a view. A headless view has nowhere to show them.
  static func show(_ rendering: @autoclosure () -> ContentRendering?, in view: CollectionReusableView) {}
}

/// What a toggle or a field sends with its action.
enum PartValue {
  case isOn(Bool)
  case text(String)
}

#if canImport(UIKit)
  extension CollectionReusableView {
    /// A view of UIKit's has no property to spare, so this lives in a table that lets go of it with the view.
    var declaredContent: DeclaredContent? {
      get { DeclaredContentTable.entries[ObjectIdentifier(self)].flatMap { $0.view === self ? $0.content : nil } }
      set { DeclaredContentTable.set(newValue, for: self) }
    }
  }

  @MainActor
  private enum DeclaredContentTable {
    struct Entry {
      weak var view: CollectionReusableView?
      let content: DeclaredContent?
    }

    static var entries: [ObjectIdentifier: Entry] = [:]

    static func set(_ content: DeclaredContent?, for view: CollectionReusableView) {
      if entries[ObjectIdentifier(view)] == nil { entries = entries.filter { $0.value.view != nil } }
      entries[ObjectIdentifier(view)] = Entry(view: view, content: content)
    }
  }
#endif
