import Foundation
import SectionalJSON

extension CollectionExpectation where Subject == UpdatePlan {
  /// The update changes nothing.
  public static var noChanges: Self { .changes() }

  /// The update makes exactly these changes, in any order and in any number of batches. What is left out must not
  /// happen.
  ///
  /// Each index is as its batch states it: deletes and the sources of moves count from before the batch, the rest
  /// from after it.
  public static func changes(
    deleteSections: [Int] = [], insertSections: [Int] = [], moveSections: [BatchMove<Int>] = [],
    deleteItems: [IndexPath] = [], insertItems: [IndexPath] = [], moveItems: [BatchMove<IndexPath>] = [],
    reconfigureItems: [IndexPath] = [], reloadItems: [IndexPath] = [], refreshSupplementaries: [Int] = []
  ) -> Self {
    carriedOut { plan in
      @MainActor
      func compare<List: Collection>(_ name: String, _ expected: [List.Element], _ list: (UpdatePlan.Batch) -> List)
        -> [String] where List.Element: Hashable
      {
        // A batch can name a billion items without holding them.
        let actual = plan.batches.flatMap { list($0).prefix(expected.count + 100) }
        guard actual.tallied != expected.tallied else { return [] }
        return ["  \(name): expected \(expected.abridged); found \(actual.abridged)"]
      }
      let lines = [
        compare("deleteSections", deleteSections, \.deleteSections),
        compare("insertSections", insertSections, \.insertSections),
        compare("moveSections", moveSections, \.moveSections), compare("deleteItems", deleteItems, \.deleteItems),
        compare("insertItems", insertItems, \.insertItems), compare("moveItems", moveItems, \.moveItems),
        compare("reconfigureItems", reconfigureItems, \.reconfigureItems),
        compare("reloadItems", reloadItems, \.reloadItems),
        compare("refreshSupplementaries", refreshSupplementaries, \.refreshSupplementaries),
      ]
      return lines.joined().isEmpty ? nil : (["The plan differs."] + lines.joined()).joined(separator: "\n")
    }
  }

  /// The update takes so many batches.
  public static func batchCount(_ count: Int) -> Self {
    carriedOut { $0.batches.count == count ? nil : "The plan's count of batches is \($0.batches.count), not \(count)." }
  }

  /// A deferred plan is empty whatever the update will do, so nothing can be expected of it.
  private static func carriedOut(_ check: @escaping @MainActor (UpdatePlan) -> String?) -> Self {
    Self { $0.isDeferred ? "The update waits for another one. Its plan goes to the completion closure." : check($0) }
  }
}

extension Sequence where Element: Hashable {
  fileprivate var tallied: [Element: Int] { reduce(into: [:]) { $0[$1, default: 0] += 1 } }
}
