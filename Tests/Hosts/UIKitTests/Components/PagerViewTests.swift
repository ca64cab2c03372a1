import SectionalComponents
import SectionalUIKit
import Testing

@testable import UIKit

@MainActor
struct PagerViewTests {
  @Test("A load that throws keeps the rows, and a finger on the button loads the page", arguments: Behavior.all)
  func retrying(behavior: Behavior) async throws {
    var attempts = 0
    let pager = Pager<Row, Int>(firstPage: Pager.Page(items: rows(0..<2), next: 2)) { _ in
      attempts += 1
      guard attempts > 1 else { throw CocoaError(.fileReadUnknown) }
      return Pager.Page(items: rows(2..<4), next: nil)
    }
    let stage = Stage(pager.sections { Rows(items: $0) }, behavior: behavior)
    await stage.wait { pager.state == .failed }
    await stage.nextTurn()
    #expect(stage.views(UILabel.self, at: [1, 0]).map(\.text) == ["Could not load.", "Try again"])
    try stage.press("retry", at: [1, 0]).lift()
    await pager.waitUntilIdle()
    await stage.nextTurn()
    #expect(stage.visibleIDs == [0, 1, 2, 3] && attempts == 2)
    stage.expectNoViolation()
  }
}
