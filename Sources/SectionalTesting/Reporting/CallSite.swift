import Foundation

#if canImport(Testing)
  import Testing
#endif
#if canImport(XCTest)
  import XCTest
#endif

/// The place in a test where a failure is reported.
package struct CallSite: Sendable {
  /// Takes failures in place of the test frameworks, so that the kit's own tests can read them.
  @TaskLocal package static var interceptor: (@MainActor @Sendable (String, CallSite) -> Void)?

  package let fileID: StaticString
  package let filePath: StaticString
  package let line: UInt
  package let column: UInt

  @MainActor
  func fail(_ message: String) {
    if let interceptor = Self.interceptor { return interceptor(message, self) }
    #if canImport(Testing)
      // A detached task has no current test, and its issue still fails the run.
      let location = SourceLocation(
        fileID: "\(fileID)", filePath: "\(filePath)", line: max(1, Int(clamping: line)),
        column: max(1, Int(clamping: column)))
      Issue.record(Comment(rawValue: message), sourceLocation: location)
      if Test.current != nil { return }
    #endif
    // Outside a test, as in a playground, both frameworks would keep the failure to themselves.
    if !CommandLine.arguments.contains(where: { $0.contains("xctest") }) { print("\(filePath):\(line): \(message)") }
    #if canImport(XCTest)
      if !Self.issuesReachXCTest { XCTFail(message, file: filePath, line: line) }
    #endif
  }

  /// From Swift 6.4 a recorded issue fails a running XCTest too, unless the user has turned that off.
  private static var issuesReachXCTest: Bool {
    #if compiler(>=6.4) && canImport(Testing)
      ProcessInfo.processInfo.environment["SWIFT_TESTING_XCTEST_INTEROP_MODE"] != "none"
    #else
      false
    #endif
  }
}
