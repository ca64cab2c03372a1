import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// The tint on the part of a viewport that the safe area and the content inset keep content out of.
enum SafeArea {
  static func shade(between bounds: CGRect, and visibleRegion: CGRect) -> [Markup] {
    guard bounds.numbers != visibleRegion.numbers else { return [] }
    let path = [bounds, visibleRegion].map { rect in
      "M\(rect.minX.printable) \(rect.minY.printable)H\(rect.maxX.printable)V\(rect.maxY.printable)H\(rect.minX.printable)Z"
    }.joined()
    let attributes: Markup.Attributes = [
      ("class", "safe-area"), ("d", path), ("fill-rule", "evenodd"), ("fill", "#6b7490"), ("fill-opacity", "0.2"),
    ]
    return [Markup("path", attributes)]
  }
}
