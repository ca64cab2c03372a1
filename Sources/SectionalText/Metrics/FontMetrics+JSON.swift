import Foundation
import SectionalJSON

extension FontMetrics {
  /// The size in bytes of the largest file that ``init(json:)`` reads.
  public static let maximumFileSize: Int = 16 << 20
  private static let fileVersion: Int = 1

  /// Reads a font metrics file, as `font-metrics.py` or ``jsonData()`` writes it.
  ///
  /// - Throws: ``FontMetricsError``, which names the place and the cause.
  public init(json: Data) throws {
    do {
      try self.init(file: FileValue(json: json, sizeLimit: Self.maximumFileSize))
    } catch let fault as FileFault {
      throw FontMetricsError(path: fault.path, reason: fault.reason)
    }
  }

  private init(file root: FileValue) throws {
    try root.requireVersion(Self.fileVersion)
    let file = try root.object(keys: ["version", "name", "weights"])
    _ = try file.required("version")
    let weights = try file.required("weights").object(keys: TextFont.Weight.allCases.map(\.rawValue))
    var faces: [TextFont.Weight: Face] = [:]
    for weight in TextFont.Weight.allCases { faces[weight] = try weights[weight.rawValue].map(Face.init) }
    try self.init(name: file["name"]?.string() ?? "", faces: faces)
  }

  /// Returns the metrics as a file that ``init(json:)`` reads. The same metrics give the same bytes.
  public func jsonData() throws -> Data {
    let faces: [(String, Any)] = weights.map { ($0.rawValue, glyphs(for: $0).face.jsonObject) }
    let file: [String: Any] = [
      "version": Self.fileVersion, "name": name, "weights": Dictionary(uniqueKeysWithValues: faces),
    ]
    return try JSONSerialization.data(withJSONObject: file, options: .sortedKeys)
  }
}

extension FontMetrics.Face {
  fileprivate init(_ value: FileValue) throws {
    let face = try value.object(
      keys: [
        "unitsPerEm", "lineHeight", "ascent", "tabularDigitWidth", "advances", "classes", "kerning", "substitutions",
      ])
    unitsPerEm = try face.required("unitsPerEm").double()
    lineHeight = try face.required("lineHeight").double()
    ascent = try face["ascent"]?.double()
    tabularDigitWidth = try face["tabularDigitWidth"]?.double()
    advances = try face.required("advances").entries().reduce(into: [:]) { advances, entry in
      guard let scalar = Unicode.Scalar(entry.key) else {
        throw entry.value.error("the key must be one Unicode scalar")
      }
      advances[scalar] = try entry.value.double()
    }
    classes = try face["classes"]?.list().map { Array(try $0.string().unicodeScalars) } ?? []
    kerning = try face["kerning"]?.list().map(Self.kerningPair) ?? []
    substitutions = try face["substitutions"]?.list().map { try $0.list().map(Self.substitution) } ?? []
  }

  private static func kerningPair(_ value: FileValue) throws -> KerningPair {
    let parts = try value.tuple(["left class", "right class", "adjustment"])
    return try KerningPair(left: parts[0].integer(), right: parts[1].integer(), adjustment: parts[2].double())
  }

  private static func substitution(_ value: FileValue) throws -> Substitution {
    func classes(_ list: FileValue?) throws -> [Int] { try list?.list().map { try $0.integer() } ?? [] }
    let rule = try value.object(keys: ["before", "match", "after", "result"])
    return try Substitution(
      before: classes(rule["before"]), match: classes(rule.required("match")), after: classes(rule["after"]),
      result: rule.required("result").integer())
  }

  fileprivate var jsonObject: [String: Any] {
    let widths: [(String, Double)] = advances.map { (String($0), $1) }
    var object: [String: Any] = [
      "unitsPerEm": unitsPerEm, "lineHeight": lineHeight,
      "advances": Dictionary(widths) { first, _ in first },
      "classes": classes.map { String(String.UnicodeScalarView($0)) },
      "kerning": kerning.map { [$0.left, $0.right, $0.adjustment] as [Any] },
      "substitutions": substitutions.map { stage in
        stage.map { ["before": $0.before, "match": $0.match, "after": $0.after, "result": $0.result] as [String: Any] }
      },
    ]
    if let ascent { object["ascent"] = ascent }
    if let tabularDigitWidth { object["tabularDigitWidth"] = tabularDigitWidth }
    return object
  }
}
