#if canImport(SwiftUI)
  import SectionalComponents
  import SwiftUI

  /// Any views as squares in rows. It is the section `GridSection` as a view.
  public struct GridSectionView<Content: View>: View {
    private let grid: LayoutGrid
    private let content: Content

    @Environment(\.displayScale) private var scale: CGFloat

    /// Creates a grid, by default of three squares to a row with no gaps. Each view is offered its square, and is
    /// centred in it.
    public init(grid: LayoutGrid = LayoutGrid(), @ViewBuilder content: () -> Content) {
      self.grid = grid
      self.content = content()
    }

    /// The squares.
    public var body: some View {
      let layout = DescriptorLayout(provider: { [grid] in grid.layout(in: $0) }, scale: scale, anchor: .center)
      layout { content }.ignoresSafeArea(.container, edges: grid.ignoresSafeArea ? .horizontal : [])
    }
  }
#endif
