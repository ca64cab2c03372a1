import Foundation

extension CollectionModel {
  /// Compares the layout with a text file in `__Snapshots__` beside the test, and fails the test if they differ.
  ///
  /// A missing file fails too. It is then written for you to review, unless the environment variable `CI` is set. A
  /// file that differs gives a web page with before and after, whose path is in the message.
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
    expect(
      SnapshotFile(besideTestFile: "\(filePath)", testName: testName, name: name), named: name,
      visibleOnly: visibleOnly, record: record,
      at: CallSite(fileID: fileID, filePath: filePath, line: line, column: column))
  }

  /// Compares what VoiceOver says, in order, with a text file. All else is as for
  /// ``expectSnapshot(named:visibleOnly:record:testName:fileID:filePath:line:column:)``.
  @discardableResult
  public func expectSpokenSnapshot(
    named name: String? = nil, visibleOnly: Bool = false, record: Bool = false, testName: String = #function,
    fileID: StaticString = #fileID, filePath: StaticString = #filePath, line: UInt = #line, column: UInt = #column
  ) -> Bool {
    expect(
      SnapshotFile(besideTestFile: "\(filePath)", testName: testName, name: name, format: .spoken), named: name,
      visibleOnly: visibleOnly, record: record,
      at: CallSite(fileID: fileID, filePath: filePath, line: line, column: column))
  }

  private func expect(_ file: SnapshotFile, named name: String?, visibleOnly: Bool, record: Bool, at site: CallSite)
    -> Bool
  {
    let mode = SnapshotFile.Mode(record: record, environment: ProcessInfo.processInfo.environment)
    let failure =
      file.claim(for: "line \(site.line)" + (name.map { ", named \($0.debugDescription)" } ?? ""))
      ?? file.failure(comparing: self, visibleOnly: visibleOnly, mode: mode)
    if let failure { site.fail(failure) }
    return failure == nil
  }
}
