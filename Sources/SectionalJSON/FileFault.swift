import Foundation

/// What is wrong with a JSON file, and where. Each format restates it as its own public error.
package struct FileFault: Error {
  package var path: String = ""
  package let reason: String
}

extension FileFault {
  /// Restates an error of `JSONSerialization` with a line and a column.
  init(syntax error: any Error, in json: Data) {
    let detail: String = (error as NSError).userInfo[NSDebugDescriptionErrorKey] as? String ?? "\(error)"
    let text: Data = json.starts(with: "\u{FEFF}".utf8) ? json.dropFirst(3) : json
    guard let range = detail.range(of: #"(around|starting from) character \d+"#, options: .regularExpression),
      let offset = Int(detail[range].drop { !$0.isNumber })
    else {
      let place: String = Self.offset(of: detail, in: text).map { " at \(Self.place(after: text.prefix($0)))" } ?? ""
      self.init(reason: "not valid JSON\(place): \(detail.abridged(to: 200))")
      return
    }
    let cause: String = detail[..<range.lowerBound].trimmingCharacters(in: .whitespaces)
    let rest: Data = text.dropFirst(offset).prefix(160).prefix { $0 != 0x0A && $0 != 0x0D }
    let excerpt: String = rest.isEmpty ? "" : " before `\(String(decoding: rest, as: UTF8.self).abridged(to: 24))`"
    let hint: String =
      switch rest.first {
      case UInt8(ascii: "/"), UInt8(ascii: "#"): "; JSON has no comments"
      case UInt8(ascii: "\""), UInt8(ascii: "{"), UInt8(ascii: "["):
        cause == "Invalid value" ? "; is a comma or a colon missing?" : ""
      default: ""
      }
    self.init(reason: "not valid JSON at \(Self.place(after: text.prefix(offset))): \(cause)\(excerpt)\(hint)")
  }

  /// Finds the faults that Foundation names without saying where they are.
  private static func offset(of detail: String, in text: Data) -> Int? {
    if detail.contains("end of file during JSON") { return text.count }
    if detail.contains("low-surrogate") || detail.contains("no high character") {
      let source: String = .init(decoding: text, as: UTF8.self)
      let halfAPair: String = #"(?i)\\ud[89ab]..(?!\\ud[c-f])|(?<!\\ud[89ab]..)\\ud[c-f]"#
      return source.range(of: halfAPair, options: .regularExpression).map { source[..<$0.lowerBound].utf8.count }
    }
    guard detail.hasPrefix("Number "), let number = detail.split(separator: " ").dropFirst().first else { return nil }
    var previous: UInt8 = 0
    return text.firstOffsetOutsideStrings { offset, byte in
      defer { previous = byte }
      return ":,[\0 \t\r\n".utf8.contains(previous) && text.dropFirst(offset).starts(with: number.utf8)
    }
  }

  static func place(after text: Data) -> String {
    let lastLine: Data = text[(text.lastIndex(of: 0x0A).map { $0 + 1 } ?? text.startIndex)...]
    let column: Int = String(decoding: lastLine, as: UTF8.self).unicodeScalars.count + 1
    return "line \(text.count { $0 == 0x0A } + 1), column \(column)"
  }
}
