import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// The size of the font of each text of an element, by the start of the text.
typealias FontSizes = [String: CGFloat]

/// What one trial of a collection leaves for the later ones.
@MainActor
final class AuditMemory {
  private var fontSizes: [ElementAddress: FontSizes] = [:]
  private var inner: [ElementAddress: AuditMemory] = [:]

  /// The sizes that an element's fonts last had at the default text size.
  func defaultFontSizes(of element: ElementAddress, noting present: FontSizes?) -> FontSizes {
    if let present { fontSizes[element] = present }
    return fontSizes[element] ?? [:]
  }

  /// That of the collection inside an element.
  func inner(of element: ElementAddress) -> AuditMemory {
    let memory = inner[element] ?? AuditMemory()
    inner[element] = memory
    return memory
  }
}
