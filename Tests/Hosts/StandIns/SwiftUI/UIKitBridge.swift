#if canImport(UIKit)
  public struct Animation: Sendable {}

  public struct Transaction {
    public var animation: Animation?
  }

  @MainActor @preconcurrency
  public struct UIViewRepresentableContext<Representable: UIViewRepresentable> {
    public let coordinator: Representable.Coordinator
    public let transaction: Transaction
  }

  @MainActor @preconcurrency
  public protocol UIViewRepresentable: View where Self.Body == Never {
    associatedtype UIViewType: UIView
    associatedtype Coordinator = Void
    typealias Context = UIViewRepresentableContext<Self>

    func makeCoordinator() -> Self.Coordinator
    func makeUIView(context: Self.Context) -> Self.UIViewType
    func updateUIView(_ uiView: Self.UIViewType, context: Self.Context)
  }

  extension UIViewRepresentable {
    public var body: Never { preconditionFailure("\(Self.self) has no body") }
  }

  /// Takes a representable through its life in SwiftUI's order: coordinator, view, and then each update.
  @MainActor
  struct Mount<Representable: UIViewRepresentable> {
    let view: Representable.UIViewType
    private let coordinator: Representable.Coordinator

    init(_ representable: Representable) {
      coordinator = representable.makeCoordinator()
      view = representable.makeUIView(context: .init(coordinator: coordinator, transaction: Transaction()))
      update(representable)
    }

    func update(_ representable: Representable, animated: Bool = false) {
      let transaction = Transaction(animation: animated ? Animation() : nil)
      representable.updateUIView(view, context: .init(coordinator: coordinator, transaction: transaction))
    }
  }

  @available(iOS 16.0, *)
  public struct UIHostingConfiguration<Content: View, Background: View>: UIContentConfiguration {
    let content: Content
    var margin: CGFloat?

    @MainActor public func makeContentView() -> any UIView & UIContentView { HostingContentView(self) }

    public func margins(_ edges: Edge.Set = .all, _ length: CGFloat) -> UIHostingConfiguration<Content, Background> {
      .init(content: content, margin: length)
    }
  }

  final class HostingContentView: UIView, UIContentView {
    var configuration: any UIContentConfiguration

    init(_ configuration: any UIContentConfiguration) {
      self.configuration = configuration
      super.init(frame: .zero)
    }

    required init?(coder: NSCoder) { nil }
  }

  @available(iOS 16.0, *)
  extension UIHostingConfiguration where Background == EmptyView {
    public init(@ViewBuilder content: () -> Content) { self.init(content: content(), margin: nil) }
  }
#endif
