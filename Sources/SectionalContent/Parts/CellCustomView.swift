#if canImport(UIKit)
  import UIKit
#endif

/// Any `UIView` at a stated size, such as a map or a player. Without UIKit it is a labelled box.
public struct CellCustomView: CellContent, Equatable, Sendable {
  package final class Source: Equatable, Sendable {
    package let label: String
    /// `nil` for a box that has only a label.
    package let view: (any CellViewRepresentable)?

    init(label: String, view: (any CellViewRepresentable)?) {
      self.label = label
      self.view = view
    }

    package static func == (lhs: Source, rhs: Source) -> Bool {
      lhs.label == rhs.label && lhs.view.map { PartAction($0) } == rhs.view.map { PartAction($0) }
    }
  }

  /// The view as a plain value.
  public let body: CellPart

  /// Creates a part that shows a view, or without one a box that stands for it.
  ///
  /// - Parameters:
  ///   - label: What pictures show and VoiceOver says.
  ///   - view: All that the view shows.
  public init(_ label: String, view: (any CellViewRepresentable)? = nil) {
    body = CellPart(PartNode(.custom, .custom(Source(label: label, view: view))))
  }
}

/// A value that a ``CellCustomView`` shows in a view of your own.
///
/// Without UIKit it has no requirements, so only the extension that makes the view needs `#if canImport(UIKit)`. Mark
/// that extension `@MainActor`.
public protocol CellViewRepresentable: Hashable, Sendable {
  #if canImport(UIKit)
    /// The class of the view.
    associatedtype ViewType: UIView

    /// Makes the view, which is reused for other values of this type.
    @MainActor func makeView() -> ViewType

    /// Shows the value in a view that is new, or that showed another.
    @MainActor func updateView(_ view: ViewType)
  #endif
}
