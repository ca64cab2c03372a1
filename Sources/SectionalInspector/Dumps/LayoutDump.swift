import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// The elements of a model, as text or as JSON.
@MainActor
struct LayoutDump {
  private let model: CollectionModel
  private let rect: CGRect
  private let limit: Int = ScreenFileLimits.printedElements

  /// Refuses a dump of more elements than the limit.
  init(_ model: CollectionModel, visibleOnly: Bool) throws {
    self.model = model
    rect = visibleOnly ? model.bounds : .infinite
    guard model.elementCount > limit else { return }
    guard visibleOnly else {
      throw CommandError(
        "\(model.elementCount) elements are past the limit of \(limit) for a full dump; "
          + "add --visible, with --offset or --scroll-to")
    }
    guard model.elements(in: rect, limit: limit + 1).count <= limit else {
      throw CommandError("the visible elements are past the limit of \(limit); use a smaller viewport")
    }
  }

  var text: String { model.dump(in: rect, limit: limit) }

  func json() throws -> String {
    var document = JSONDocument()
    document.add("version", .integer(1))
    document.add("contentSize", .numbers(model.contentSize.width, model.contentSize.height))
    document.add("contentOffset", .numbers(model.contentOffset.x, model.contentOffset.y))
    try document.add("elements", list: model.elements(in: rect, limit: limit), entry: entry)
    try document.add(diagnostics: model.diagnostics)
    return document.text
  }

  private func entry(for element: LayoutElement) -> JSONText {
    let details = model.details(of: element)
    let frame = element.frame
    return .object([
      "frame": .numbers(frame.minX, frame.minY, frame.width, frame.height), "id": details.id.map(JSONText.identifier),
      "item": .integer(element.item), "kind": .string(element.kind.rawValue),
      "lines": details.texts.isEmpty ? nil : .list(details.lines, entry: JSONText.string),
      "section": element.section.map(JSONText.integer), "zIndex": .integer(element.zIndex),
    ])
  }
}
