import Foundation

/// A picture. Its size is stated with modifiers and never read from pixels, so it is known before the picture loads.
public struct CellImage: CellContent, Equatable, Sendable {
  /// How a picture meets a frame of another shape.
  public enum ContentMode: String, CaseIterable, Sendable {
    /// It covers the frame, and is cropped.
    case fill
    /// All of it shows.
    case fit
  }

  package enum Source: Hashable, Sendable {
    case asset(String)
    case symbol(String)
    indirect case url(URL?)
  }

  /// The image as a plain value.
  public let body: CellPart

  /// Creates an image from the app's assets.
  public init(_ name: String, contentMode: ContentMode = .fill) { self.init(.asset(name), contentMode: contentMode) }

  /// Creates a system symbol. Unless it states a size, it is a square as tall as a line of its font.
  public init(symbol name: String, contentMode: ContentMode = .fit) {
    self.init(.symbol(name), contentMode: contentMode)
  }

  /// Creates an image that the app's loader fetches. Until then, or without a URL, only the part's colour shows.
  public init(url: URL?, contentMode: ContentMode = .fill) { self.init(.url(url), contentMode: contentMode) }

  package init(_ source: Source, contentMode: ContentMode) {
    let node = PartNode(.image, .image(source, contentMode))
    if case .symbol = source { node.attributes.isSymbol = true }
    body = CellPart(node)
  }
}
