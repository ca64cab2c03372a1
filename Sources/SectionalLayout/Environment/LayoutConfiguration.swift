import Foundation

/// What holds for all sections, like `UICollectionViewCompositionalLayoutConfiguration`.
public struct LayoutConfiguration: Equatable, Sendable {
  /// The axis along which sections follow each other.
  public var scrollDirection: ScrollAxis
  /// The gap between every two sections, empty ones too unless they are hidden.
  public var interSectionSpacing: CGFloat
  /// What sections keep clear of across the scroll axis, unless they say otherwise.
  public var contentInsetsReference: ContentInsetsReference
  /// Headers, footers and other views around all sections.
  public var boundarySupplementaryItems: [BoundaryItem]
  /// Where content that is shorter than the visible region rests in it. It moves the offset, and no frame.
  public var contentAlignment: ScrollAlignment = .start
  /// Whether a section without items takes no room at all: no header, no footer and no gap to its neighbours.
  public var hidesEmptySections: Bool = false

  /// Creates a configuration.
  public init(
    scrollDirection: ScrollAxis = .vertical, interSectionSpacing: CGFloat = 0,
    contentInsetsReference: ContentInsetsReference = .safeArea, boundarySupplementaryItems: [BoundaryItem] = []
  ) {
    self.scrollDirection = scrollDirection
    self.interSectionSpacing = interSectionSpacing
    self.contentInsetsReference = contentInsetsReference
    self.boundarySupplementaryItems = boundarySupplementaryItems
  }
}

extension LayoutConfiguration {
  /// What `contentAlignment` adds to the inset at the start of the scroll axis (rule 48).
  package func alignmentInset(contentLength: CGFloat, visibleLength: CGFloat, scale: CGFloat) -> CGFloat {
    let spare = max(0, visibleLength - contentLength)
    return switch contentAlignment {
    case .start: 0
    case .center: CGFloat(PixelGrid(scale: Double(scale)).down(Double(spare) / 2))
    case .end: spare
    }
  }
}
