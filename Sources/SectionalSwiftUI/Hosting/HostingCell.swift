#if canImport(SwiftUI)
  import SectionalComponents
  import SwiftUI

  /// A cell whose content is a SwiftUI view.
  ///
  /// It has `groupSize()` and `size(for:in:)` like any cell. Where it states no size, the view's own is used.
  public protocol HostingCell: SectionCell {
    /// The data that the cell shows.
    associatedtype CellData
    /// The type of the cell's view.
    associatedtype Content: View

    /// The view that shows `data`. It fills the cell, with no margins.
    @ViewBuilder
    func content(for data: CellData) -> Content
  }

  extension HostingCell {
    /// Shows the view for `data`. A headless cell has nowhere to show it.
    @discardableResult
    public func setup(with data: CellData) -> Self {
      #if canImport(UIKit)
        let view = content(for: data)
        contentConfiguration = UIHostingConfiguration { view }.margins(.all, 0)
      #endif
      return self
    }
  }
#endif
