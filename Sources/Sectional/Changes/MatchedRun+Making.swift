import Foundation

extension MatchedRun {
  /// A section whose items all stay as and where they are.
  init(whole section: Int, count: Int) {
    self.init(oldSection: section, oldStart: 0, newSection: section, newStart: 0, count: count, change: .none)
  }

  /// Cuts the run wherever the change of its items differs. Items for which it is `nil` are left out.
  func split(by change: (_ offset: Int) -> ItemChange?) -> [MatchedRun] {
    var pieces = [MatchedRun]()
    for offset in 0..<count {
      guard let change = change(offset) else { continue }
      pieces.extend(
        with: MatchedRun(
          oldSection: oldSection, oldStart: oldStart + offset, newSection: newSection, newStart: newStart + offset,
          count: 1, change: change))
    }
    return pieces
  }
}

extension [MatchedRun] {
  /// These runs without the items that `others` have matched already, on either side.
  func excludingItems(of others: [MatchedRun]) -> [MatchedRun] {
    guard !isEmpty else { return [] }
    var takenOld = [Int: IndexSet]()
    var takenNew = [Int: IndexSet]()
    for run in others {
      takenOld[run.oldSection, default: []].insert(integersIn: run.oldItems)
      takenNew[run.newSection, default: []].insert(integersIn: run.newItems)
    }
    return flatMap { run in
      let old = takenOld[run.oldSection] ?? []
      let new = takenNew[run.newSection] ?? []
      if old.isEmpty, new.isEmpty { return [run] }
      return run.split { old.contains(run.oldStart + $0) || new.contains(run.newStart + $0) ? nil : run.change }
    }
  }
}
