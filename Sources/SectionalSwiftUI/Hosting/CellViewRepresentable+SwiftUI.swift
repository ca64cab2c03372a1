#if canImport(SwiftUI) && canImport(UIKit)
  import SectionalComponents
  import SwiftUI
  import UIKit

  // A value that is a SwiftUI view needs nothing else to show in a `CellCustomView`.
  extension CellViewRepresentable where Self: View {
    /// Makes a view that hosts this one, with no margins.
    @MainActor public func makeView() -> UIView { hostingConfiguration.makeContentView() }

    /// Shows this view in the host.
    @MainActor public func updateView(_ view: UIView) {
      (view as? any UIContentView)?.configuration = hostingConfiguration
    }

    @MainActor private var hostingConfiguration: UIHostingConfiguration<Self, EmptyView> {
      UIHostingConfiguration { self }.margins(.all, 0)
    }
  }
#endif
