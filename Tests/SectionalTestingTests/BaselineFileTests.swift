import Foundation
import SectionalTesting
import Testing

@MainActor
final class BaselineFileTests {
  let folder = FileManager.default.temporaryDirectory.appendingPathComponent(UUID().uuidString)
  let audit = Audit(devices: [.iPhone], textScales: [1])

  deinit { try? FileManager.default.removeItem(at: folder) }

  func model(brokenIDs ids: Int...) -> CollectionModel {
    makeModel(ids.map { Word(id: $0, text: String(repeating: "1\n", count: 20)) })
  }

  func check(_ model: CollectionModel, _ mode: SnapshotFile.Mode) -> String? {
    BaselineFile("audit/known.json", besideTestFile: folder.path + "/Tests.swift")
      .failure(comparing: audit.run(on: model), allowingWarnings: true, mode: mode)
  }

  @Test("A missing baseline is recorded outside CI and fails once; then only new findings fail")
  func recording() {
    #expect(check(model(brokenIDs: 1), .compare)?.contains("Run the test outside CI") == true)
    #expect(check(model(brokenIDs: 1), .recordIfMissing)?.hasPrefix("Recorded the baseline") == true)
    #expect(check(model(brokenIDs: 1), .compare) == nil && check(model(brokenIDs: 1), .record) == nil)
    #expect(check(model(brokenIDs: 2, 1), .recordIfMissing)?.contains("New since the baseline: cell 0.") == true)
    #expect(check(model(brokenIDs: 2, 1), .record)?.hasPrefix("Recorded the baseline") == true)
    model(brokenIDs: 2, 1).expect(.passesAudit(audit, baseline: folder.path + "/audit/known.json"))
  }
}
