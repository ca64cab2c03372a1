import SectionalTesting
import XCTest

/// Under XCTest a failure is recorded once, at the caller's line.
final class XCTestReportTests: XCTestCase {
  /// Collects failures, in place of failing, while it is not `nil`.
  private var caught: [String]?

  #if canImport(Darwin)
    override func record(_ issue: XCTIssue) {
      guard caught != nil, let place = issue.sourceCodeContext.location else { return super.record(issue) }
      caught?.append("\(place.fileURL.path):\(place.lineNumber): \(issue.compactDescription)")
    }
  #else
    override func recordFailure(withDescription text: String, inFile path: String, atLine line: Int, expected: Bool) {
      guard caught != nil else {
        return super.recordFailure(withDescription: text, inFile: path, atLine: line, expected: expected)
      }
      caught?.append("\(path):\(line): \(text)")
    }
  #endif

  func testFailureIsRecordedAtTheCallersLine() {
    caught = []
    let line = #line + 1
    MainActor.assumeIsolated { _ = makeModel().expect(.columns(2), .rows(1, inSection: 3)) }
    let failures = caught
    caught = nil
    // The words before the message depend on which framework took it.
    XCTAssertEqual(failures?.map { $0.hasPrefix("\(#filePath):\(line): ") }, [true])
    XCTAssertEqual(failures?.map { $0.contains("There is no section 3: the count is 1.") }, [true])
  }
}
