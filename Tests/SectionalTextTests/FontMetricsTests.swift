import Foundation
import SectionalText
import Testing

@Suite struct FontMetricsTests {
  static func file(_ extra: String = "", advances: String = #"{"A": 6, "V": 7, "f": 3, "ﬀ": 5}"#) -> String {
    #"{"version": 1, "weights": {"bold": {"unitsPerEm": 10, "lineHeight": 12, "advances": \#(advances)\#(extra)}}}"#
  }

  static let full = file(
    #", "classes": ["A", "V", "f", "ﬀ"], "kerning": [[0, 1, -2]], "substitutions": [[{"match": [2, 2], "result": 3}]]"#)

  @Test("A file's advances, kerning, ligatures and line height apply, also after it is written and read again")
  func reading() throws {
    let metrics = try FontMetrics(json: Data(Self.full.utf8))
    let copy = try FontMetrics(json: metrics.jsonData())
    #expect(try copy.jsonData() == metrics.jsonData())
    for metrics in [metrics, copy] {
      #expect(["AV", "VA", "fff"].map { measure($0, size: 10, metrics: metrics).width } == [11, 13, 8])
      #expect(measure("A", size: 20, metrics: metrics).height == 24)
    }
  }

  @Test("A file with a byte-order mark, CRLF and trailing commas reads like a clean one")
  func untidyFile() throws {
    let untidy = "\u{FEFF}" + Self.full.replacingOccurrences(of: "}", with: ",\r\n}")
    #expect(try FontMetrics(json: Data(untidy.utf8)).jsonData() == FontMetrics(json: Data(Self.full.utf8)).jsonData())
  }

  @Test("Metrics made in code keep their kerning through a file")
  func madeInCode() throws {
    let face = FontMetrics.Face(
      unitsPerEm: 1, lineHeight: 1.25, advances: ["A": 1, "V": 0.5, "é": 0], kerning: ["A": ["V": -0.25, "A": 1]])
    let metrics = try FontMetrics(json: FontMetrics(name: "Mine", faces: [.light: face]).jsonData())
    #expect(metrics.name == "Mine" && metrics.weights == [.light])
    #expect(["AV", "VA", "AA", "e\u{301}"].map { measure($0, size: 4, metrics: metrics).width } == [5, 6, 12, 0])
  }

  @Test("A scalar that has another composed form is measured as that form, also through a file")
  func canonicalTwins() throws {
    let face = FontMetrics.Face(
      unitsPerEm: 1, lineHeight: 1, advances: [";": 1, "\u{37E}": 2],
      kerning: ["\u{37E}": [";": 5], ";": ["\u{37E}": 5]])
    let metrics = try FontMetrics(json: FontMetrics(name: "", faces: [.regular: face]).jsonData())
    #expect(measure(";\u{37E};", size: 1, metrics: metrics).width == 3)
  }

  @Test("A missing weight is the nearest, and the heavier of two as near")
  func nearestWeight() throws {
    let faces = [TextFont.Weight.light: 1, .medium: 2, .black: 3].mapValues { (width: CGFloat) in
      FontMetrics.Face(unitsPerEm: 1, lineHeight: 1, advances: ["a": width])
    }
    let metrics = try FontMetrics(name: "", faces: faces)
    let widths = TextFont.Weight.allCases.map { measure("a", size: 1, weight: $0, metrics: metrics).width }
    #expect(widths == [1, 1, 1, 2, 2, 2, 3, 3, 3])
  }

  @Test(
    "A fault names its place and its cause",
    arguments: [
      ("{\"version\": 1\n\"name\": 1}", "", "line 2"), ("[]", "", "expected an object"),
      ("{}", "", #"missing key "version""#),
      (String(repeating: "[", count: 50_000), "", "256 levels of brackets"),
      (#"{"version": 2, "new": 1}"#, "version", "reads version 1 only, found 2"),
      (#"{"version": true}"#, "version", "whole number"), (#"{"version": 1e30}"#, "version", "past the limit"),
      (String(repeating: "{},", count: 500_001), "", "500000 objects"),
      (#"{"version": 1, "weights": {}}"#, "weights", "at least one"),
      (#"{"version": 1, "weights": {"blod\u001b": {}}}"#, "weights", #"unknown key "blod\u{1B}""#),
      (file(#", "kernign": []"#), "weights.bold", #"unknown key "kernign""#),
      (file(advances: #"{"ab": 1}"#), #"weights.bold.advances["ab"]"#, "one Unicode scalar"),
      (file(advances: #"{"a": "1"}"#), #"weights.bold.advances["a"]"#, "expected a number"),
      (file(advances: #"{"a": -1}"#), #"weights.bold.advances["a"]"#, "from 0 to 100 em"),
      (file(#", "classes": ["Az"]"#), "weights.bold.classes[0]", #""z" has no advance"#),
      (file(#", "kerning": [[0, 0]]"#), "weights.bold.kerning[0]", "expected [left class"),
      (file(#", "kerning": [[-1, 0, 1]]"#), "weights.bold.kerning[0]", "no class -1"),
      (file(#", "classes": ["A"], "kerning": [[0, 0, 1e300]]"#), "weights.bold.kerning[0]", "100 em"),
      (file(#", "classes": ["A", "AV"], "kerning": [[0, 0, 1], [1, 0, 1]]"#), "weights.bold.kerning", "two left"),
      (file(#", "substitutions": [[{"match": [], "result": 0}]]"#), "weights.bold.substitutions[0][0].match", "empty"),
      (
        file(#", "classes": ["A", "AV"], "substitutions": [[{"match": [0], "result": 1}]]"#),
        "weights.bold.substitutions[0][0].result", "as many characters"
      ),
      (file(", \"substitutions\": \(Array(repeating: [Int](), count: 4_097))"), "weights.bold.substitutions", "4,096"),
    ])
  func faults(json: String, path: String, cause: String) {
    do {
      _ = try FontMetrics(json: Data(json.utf8))
      Issue.record("The file was accepted.")
    } catch {
      #expect((error as? FontMetricsError)?.path == path)
      #expect("\(error)".contains(cause))
    }
  }

  @Test("A file past the limit on size or on classes is refused, even a valid one")
  func limits() {
    let crowded = Self.file(", \"classes\": \(Array(repeating: "A", count: 65_537))")
    faults(json: crowded, path: "weights.bold.classes", cause: "65,536")
    let padded = Data(Self.full.utf8) + Data(repeating: UInt8(ascii: " "), count: FontMetrics.maximumFileSize)
    #expect(throws: FontMetricsError.self) { try FontMetrics(json: padded) }
  }

  @Test("A number from code that is out of range is refused", arguments: [CGFloat.nan, .infinity, -1e9])
  func numbersFromCode(bad: CGFloat) {
    for face in [
      FontMetrics.Face(unitsPerEm: bad, lineHeight: 1, advances: [:]),
      FontMetrics.Face(unitsPerEm: 1, lineHeight: bad, advances: [:]),
      FontMetrics.Face(unitsPerEm: 1, lineHeight: 1, advances: ["a": bad]),
      FontMetrics.Face(unitsPerEm: 1, lineHeight: 1, advances: ["a": 1], kerning: ["a": ["a": bad]]),
    ] {
      #expect(throws: FontMetricsError.self) { try FontMetrics(name: "", faces: [.regular: face]) }
    }
  }
}
