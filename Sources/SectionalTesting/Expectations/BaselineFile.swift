import Foundation
import SectionalJSON

/// The stored baseline of the audits of some tests.
package struct BaselineFile {
  private let url: URL

  package init(_ path: String, besideTestFile testPath: String) {
    url =
      URL(fileURLWithPath: path, relativeTo: URL(fileURLWithPath: testPath).deletingLastPathComponent()).standardized
  }

  package func failure(comparing report: AuditReport, allowingWarnings: Bool, mode: SnapshotFile.Mode) -> String? {
    do {
      let exists = FileManager.default.fileExists(atPath: url.path)
      let stored = exists ? try AuditBaseline(json: Data(contentsOf: url)) : AuditBaseline([])
      let isMissing = !stored.holds(screenNamed: report.screenName)
      if isMissing, mode == .compare {
        return
          "The baseline \(url.path) has no screen \(report.screenName.quoted). Run the test outside CI to record it, "
          + "and commit the file."
      }
      var recorded = stored
      recorded.update(with: AuditBaseline([report]))
      guard isMissing || mode == .record, recorded != stored else {
        return report.excluding(stored).failure(allowingWarnings: allowingWarnings)
          .map { $0 + "\nTo accept these findings, run the test with SECTIONAL_RECORD=1." }
      }
      try FileManager.default.createDirectory(at: url.deletingLastPathComponent(), withIntermediateDirectories: true)
      try Data(recorded.jsonString.utf8).write(to: url, options: .atomic)
      return "Recorded the baseline \(url.path). Review it, and run the test again."
    } catch {
      return "The baseline \(url.path) cannot be used: \(error.localizedDescription)"
    }
  }
}
