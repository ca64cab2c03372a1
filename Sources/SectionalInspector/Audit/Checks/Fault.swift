import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// Which element of a layout is meant.
struct ElementAddress: Hashable, Sendable {
  let kind: ElementKind
  let section: Int?
  let item: Int
}

/// An element that shows a fault, and the part of it.
struct FaultSite: Hashable, Sendable {
  let element: ElementAddress
  /// As `SolvedContent.path(ofPart:)` gives it; `nil` for a fault of the whole element, or of a collection inside it.
  var partPath: String?
}

extension LayoutElement {
  var address: ElementAddress { ElementAddress(kind: kind, section: section, item: item) }

  /// Such as `cell [0, 3]` or `header [1, 0]`.
  package var title: String { "\(kind) " + (section.map { "[\($0), \(item)]" } ?? "\(item) of the layout") }
}

/// One fault of one layout, with all elements that show it.
struct Fault {
  /// What makes two faults the same one, across cells and across devices.
  struct Key: Hashable {
    let code: CollectionDiagnostic.Code
    let severity: CollectionDiagnostic.Severity
    let section: Int?
    var kind: ElementKind?
    var path: String = ""
    /// The part's id, or else its path.
    var part: String?
  }

  let key: Key
  let cause: String
  let cure: String
  var sites: Set<FaultSite> = []

  var elements: Set<ElementAddress> { Set(sites.lazy.map(\.element)) }
}

/// Collects faults. Only the first element that shows one has its sentences made.
struct FaultList {
  typealias Explanation = (cause: String, cure: String)

  private(set) var faults: [Fault] = []
  private var positions: [Fault.Key: Int] = [:]

  mutating func add(_ key: Fault.Key, elements: [ElementAddress], explain: () -> Explanation) {
    let position = positions[key] ?? faults.count
    if position == faults.count {
      let (cause, cure) = explain()
      positions[key] = position
      faults.append(Fault(key: key, cause: cause, cure: cure))
    }
    for element in elements { faults[position].sites.insert(FaultSite(element: element)) }
  }

  mutating func add(
    _ severity: CollectionDiagnostic.Severity, _ code: CollectionDiagnostic.Code, at element: LayoutElement,
    with other: LayoutElement? = nil, explain: () -> Explanation
  ) {
    let key = Fault.Key(code: code, severity: severity, section: element.section, kind: element.kind)
    add(key, elements: [element.address, (other ?? element).address], explain: explain)
  }
}

extension String {
  /// The start of the text, in quotes. It is cut by scalars, since one character can hold thousands.
  var excerpt: String {
    let start = String(unicodeScalars.prefix(40))
    return "\"\(start)\(start.utf8.count < utf8.count ? "…" : "")\""
  }
}

extension CGSize {
  var phrase: String { "\(width.printable) × \(height.printable)" }
}
