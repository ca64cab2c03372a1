import Foundation

extension CollectionModel {
  /// Compares the layout with a text file in `__Snapshots__` beside the test, and fails the test if they differ.
  ///
  /// A missing file fails too. It is then written for you to review, unless the environment variable `CI` is set.
  ///
  /// - Parameters:
  ///   - name: Tells apart the snapshots of one test, or of its arguments.
  ///   - visibleOnly: Whether to keep only what overlaps the viewport, which works for any number of items.
  ///   - record: Whether to replace a file that differs, as the environment variable `SECTIONAL_RECORD` does for all
  ///     tests. The test fails once, so that no change passes unseen.
  ///   - testName: The start of the file's name.
  ///   - fileID: Where a failure is reported.
  ///   - filePath: The test's file, beside which the snapshot lies.
  ///   - line: Where a failure is reported.
  ///   - column: Where a failure is reported.
  /// - Returns: Whether the layout is as the file said.
  @discardableResult
  public func expectSnapshot(
    named name: String? = nil, visibleOnly: Bool = false, record: Bool = false, testName: String = #function,
    fileID: StaticString = #fileID, filePath: StaticString = #filePath, line: UInt = #line, column: UInt = #column
  ) -> Bool {
    let file = SnapshotFile(besideTestFile: "\(filePath)", testName: testName, name: name)
    let mode = SnapshotFile.Mode(record: record, environment: ProcessInfo.processInfo.environment)
    let failure =
      file.claim(for: "line \(line)" + (name.map { ", named \($0.debugDescription)" } ?? ""))
      ?? file.failure(comparing: self, visibleOnly: visibleOnly, mode: mode)
    if let failure { CallSite(fileID: fileID, filePath: filePath, line: line, column: column).fail(failure) }
    return failure == nil
  }
}
