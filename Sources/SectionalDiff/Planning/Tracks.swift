/// Gives each section one number for the whole update, whatever its index is at the moment: its track.
///
/// A section of the new data has its new index as its track. The deleted sections follow.
struct Tracks {
  /// For each track, the section's old index.
  let oldSections: [Int?]
  /// For each old section, its track.
  let ofOldSection: [Int]
  let newCount: Int

  init(oldCount: Int, oldSectionOfNew: [Int?]) {
    var oldSections = oldSectionOfNew
    var survivors: [Int?] = Array(repeating: nil, count: oldCount)
    for case (let new, let old?) in oldSectionOfNew.enumerated() { survivors[old] = new }
    ofOldSection = survivors.indices.map { old in
      if let new = survivors[old] { return new }
      oldSections.append(old)
      return oldSections.count - 1
    }
    self.oldSections = oldSections
    newCount = oldSectionOfNew.count
  }

  var all: Range<Int> { oldSections.indices }

  func isInserted(_ track: Int) -> Bool { oldSections[track] == nil }
  func isDeleted(_ track: Int) -> Bool { track >= newCount }
}
