#if canImport(UIKit)
  import UIKit
#endif

/// Any `UIView` at a stated size, such as a map or a player. Without UIKit it is a labelled box.
public struct CellCustomView: CellContent, Equatable, Sendable {
  package final class Source: Equatable, Sendable {
    package let label: String
    #if canImport(UIKit)
      /// `nil` for a view that has only a label.
      package let factory: Factory?

      init(label: String, factory: Factory? = nil) {
        self.label = label
        self.factory = factory
      }

      package static func == (lhs: Source, rhs: Source) -> Bool {
        lhs.label == rhs.label && lhs.factory?.viewType == rhs.factory?.viewType
          && lhs.factory?.value == rhs.factory?.value
      }
    #else
      init(label: String) { self.label = label }

      package static func == (lhs: Source, rhs: Source) -> Bool { lhs.label == rhs.label }
    #endif
  }

  /// The view as a plain value.
  public let body: CellPart

  /// Creates a box that stands for a view. Pictures show the label, and VoiceOver says it.
  public init(_ label: String) { body = CellPart(PartNode(.custom, .custom(Source(label: label)))) }
}

#if canImport(UIKit)
  extension CellCustomView {
    package struct Factory: Sendable {
      /// A view is kept for as long as its part's key and this type stay the same.
      package let viewType: ObjectIdentifier
      let value: PartAction
      package let make: @MainActor @Sendable () -> UIView
      package let update: @MainActor @Sendable (UIView) -> Void
    }

    /// Creates a part that shows a view.
    ///
    /// - Parameters:
    ///   - label: What pictures show and VoiceOver says.
    ///   - value: All that the view shows. Parts are compared by it, since closures cannot be.
    ///   - make: Makes the view, which may be reused for other values.
    ///   - update: Shows a value in the view.
    public init<View: UIView, Value: Hashable & Sendable>(
      _ label: String, value: Value, make: @escaping @MainActor @Sendable () -> View,
      update: @escaping @MainActor @Sendable (View, Value) -> Void
    ) {
      let factory = Factory(
        viewType: ObjectIdentifier(View.self), value: PartAction(value), make: { make() },
        update: { view in if let view = view as? View { update(view, value) } })
      body = CellPart(PartNode(.custom, .custom(Source(label: label, factory: factory))))
    }
  }
#endif
