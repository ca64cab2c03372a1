#if canImport(SwiftUI)
  import SectionalComponents
  import SwiftUI

  /// The frames that the engine gives to subviews.
  struct SubviewArrangement {
    let size: CGSize
    let frames: [CGRect]

    /// With `hugsFlow`, a flow gets the breadth of all subviews in one line.
    init(_ subviews: LayoutSubviews, by descriptor: LayoutSection, in environment: LayoutEnvironment, hugsFlow: Bool) {
      var section = descriptor
      var environment = environment
      section.boundarySupplementaryItems = []
      section.decorationItems = []
      section.orthogonalScrollingBehavior = .none
      let scale = environment.viewport.usableScale

      if hugsFlow, case .flow(let flow) = section.arrangement {
        let sizes = subviews.map { $0.sizeThatFits(.unspecified).roundedUp(toPixelsAt: scale) }
        let gaps = flow.interItemSpacing * CGFloat(max(0, sizes.count - 1))
        let insets = section.contentInsets
        if environment.scrollDirection == .vertical {
          environment.viewport.width = sizes.reduce(gaps + insets.leading + insets.trailing) { $0 + $1.width }
        } else {
          environment.viewport.height = sizes.reduce(gaps + insets.top + insets.bottom) { $0 + $1.height }
        }
      }
      let measurer = Measurer(item: { row, proposal in subviews[row].size(for: proposal, scale: scale) })
      let geometry = CollectionGeometry(
        sections: [
          SectionGeometry(layout: section, itemCount: subviews.count, environment: environment, measurer: measurer)
        ], environment: environment, measurer: .none)
      size = geometry.contentSize
      frames = subviews.indices.map { geometry.frame(ofItem: $0, inSection: 0) ?? .zero }
    }
  }

  extension LayoutSubview {
    /// Offers the subview the whole frame.
    func place(in frame: CGRect, anchor: UnitPoint) {
      let point = CGPoint(x: frame.minX + anchor.x * frame.width, y: frame.minY + anchor.y * frame.height)
      place(at: point, anchor: anchor, proposal: ProposedViewSize(frame.size))
    }

    /// The ideal length on each self-sizing axis, as far as there is room. To offer the room at once would make a
    /// subview that stretches take all of it.
    fileprivate func size(for proposal: SizeProposal, scale: CGFloat) -> CGSize {
      let room = proposal.available
      var offer = ProposedViewSize(
        width: proposal.sizesWidth ? nil : room.width, height: proposal.sizesHeight ? nil : room.height)
      var size = sizeThatFits(offer)
      if offer.width == nil && size.width > room.width || offer.height == nil && size.height > room.height {
        if size.width > room.width { offer.width = room.width }
        if size.height > room.height { offer.height = room.height }
        size = sizeThatFits(offer)
      }
      // Text is truncated in a frame that rounding has made a hair too narrow.
      size = size.roundedUp(toPixelsAt: scale)
      return CGSize(width: min(size.width, room.width), height: min(size.height, room.height))
    }
  }

  extension CGFloat {
    /// A proposed length as room to lay out in; `nil` if it sets no limit.
    var asRoom: CGFloat? { isFinite ? Swift.min(Swift.max(0, self), LayoutLimits.length) : nil }
  }

  extension CGSize {
    fileprivate func roundedUp(toPixelsAt scale: CGFloat) -> CGSize {
      func rounded(_ length: CGFloat) -> CGFloat { max(0, (length * scale - 1e-9).rounded(.up) / scale) }
      return CGSize(width: rounded(width), height: rounded(height))
    }
  }
#endif
