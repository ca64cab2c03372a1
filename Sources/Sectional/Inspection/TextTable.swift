/// A name, then numbers that line up on the right.
struct TextTable {
  private let titles: [String]
  private let widths: [Int]

  init(titles: [String], rows: [[String]]) {
    self.titles = titles
    widths = rows.reduce(titles.map(\.count)) { widths, row in zip(widths, row).map { max($0, min($1.count, 40)) } }
  }

  var heading: String { line(titles) }

  func line(_ columns: [String]) -> String {
    zip(columns, widths).enumerated().map { index, column in
      let padding = String(repeating: " ", count: max(0, column.1 - column.0.count))
      return "  " + (index == 0 ? column.0 + padding : padding + column.0)
    }.joined()
  }
}
