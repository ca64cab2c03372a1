import Foundation
import SectionalJSON
import Testing

/// The errors are made here in the form of Darwin's, so that the tests run everywhere.
struct DarwinSyntaxErrorTests {
  private func reason(_ detail: String, index: Int?, in json: String) -> String {
    var userInfo: [String: Any] = [NSDebugDescriptionErrorKey: detail]
    userInfo["NSJSONSerializationErrorIndex"] = index
    let error = NSError(domain: NSCocoaErrorDomain, code: 3840, userInfo: userInfo)
    return FileFault(syntax: error, in: Data(json.utf8)).reason
  }

  @Test("The error's index gives the place, the excerpt and the hint")
  func index() {
    #expect(
      reason("Badly formed object around line 2, column 0.", index: 8, in: "{\"a\": 1\n\"b\": 2}")
        == #"not valid JSON at line 2, column 1: Badly formed object before `"b": 2}`; is a comma or a colon missing?"#)
    #expect(
      reason("Invalid value around line 1, column 7.", index: 7, in: #"["é", // why"#)
        == "not valid JSON at line 1, column 7: Invalid value before `// why`; JSON has no comments")
    #expect(
      reason("Unexpected end of file", index: 2, in: "[1")
        == "not valid JSON at line 1, column 3: Unexpected end of file")
  }

  @Test("A line number is never taken for an offset")
  func noIndex() {
    let detail = "Invalid value around line 2, column 0."
    #expect(reason(detail, index: nil, in: "[\nx]") == "not valid JSON: \(detail)")
  }
}
