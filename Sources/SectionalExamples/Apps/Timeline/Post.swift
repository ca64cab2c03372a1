import SectionalComponents

package struct Post: SectionCellData, Identifiable, Equatable, Sendable {
  package let id: Int
  let source: String
  let text: String
  let tag: String
  let color: ElementColor
  let photo: String?
  package var likes: Int
  package var isLiked: Bool = false

  var age: String { "\(id * 7 + 2) min" }

  /// The posts of a town's notice board, which go round.
  package static func samples(_ ids: Range<Int>) -> [Post] {
    let notices: [(source: String, text: String, tag: String, color: ElementColor, photo: String?)] = [
      (
        "Harbour Office", "The ferry runs again from Monday, every hour until dusk.", "#ferry", .teal,
        "The ferry at the pier"
      ),
      ("Town Library", "Late opening this Friday, with a book swap in the reading room.", "#books", .indigo, nil),
      ("Market Hall", "The first asparagus of the year is in. Stalls close at two.", "#market", .green, nil),
      (
        "Observatory", "Clear skies tonight. The big telescope is open to all from ten.", "#stars", .purple,
        "The dome at night"
      ),
      ("Road Works", "The old bridge is closed to cars until June. Bicycles may cross.", "#traffic", .orange, nil),
    ]
    return ids.map { id in
      let notice = notices[id % notices.count]
      return Post(
        id: id, source: notice.source, text: notice.text, tag: notice.tag, color: notice.color, photo: notice.photo,
        likes: (id * 37 + 12) % 90)
    }
  }
}
