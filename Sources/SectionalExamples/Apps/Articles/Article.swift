import SectionalComponents

struct Article: SectionCellData, Identifiable, Equatable {
  let id: Int
  let topic: String
  let title: String
  let summary: String
  var isSaved: Bool = false
  var isOpen: Bool = false

  var readingTime: String { "\(3 + id * 5 % 9) min read" }

  static var samples: [Article] {
    let texts = [
      ("Gardens", "A hedge for every bird", "Five shrubs that feed and shelter them all year."),
      ("Travel", "The slow train north", "Nine hours, forty stops and no reason to hurry."),
      ("Food", "Bread from three things", "Flour, water and salt go a long way with time."),
      ("Science", "Why rivers wander", "A small bend grows, and in the end cuts itself off."),
      ("Craft", "Mend it so it shows", "Bright thread makes a worn elbow the best part."),
      ("Cities", "Shade is a public good", "One row of trees can cool a whole street."),
      ("Food", "Soup for cold days", "Start with an onion, and see what else is there."),
      ("Science", "How bees find home", "The sun, a good memory and a little dance."),
      ("Travel", "Islands you can walk to", "Check the tide table twice before you set out."),
    ]
    return texts.enumerated().map { Article(id: $0, topic: $1.0, title: $1.1, summary: $1.2) }
  }
}
