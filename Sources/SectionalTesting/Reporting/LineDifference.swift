import SectionalJSON

/// The first differences between two texts, as lines marked with `-` and `+` among a little context.
struct LineDifference {
  /// Comparing takes quadratic time when everything differs, as it does after a change near the top of a layout.
  private static let window: Int = 500
  private static let changesShown: Int = 40
  private static let context: Int = 2

  let expected: [String]
  let actual: [String]

  /// The heading and the difference, or `nil` if there is none.
  func failure(heading: String) -> String? {
    expected == actual ? nil : (["\(heading) (- expected, + found):"] + shortened).joined(separator: "\n")
  }

  /// Each line with its mark. A changed line is followed at once by what it became.
  private var marked: (lines: [(mark: Character, text: String)], isWhole: Bool) {
    let start = max(0, zip(expected, actual).prefix(while: ==).count - Self.context - 1)
    let old = Array(expected[start...].prefix(Self.window))
    let new = Array(actual[start...].prefix(Self.window))
    var removed = Set<Int>()
    var inserted = Set<Int>()
    for change in new.difference(from: old) {
      switch change {
      case .remove(let offset, _, _): removed.insert(offset)
      case .insert(let offset, _, _): inserted.insert(offset)
      }
    }
    var lines: [(mark: Character, text: String)] = []
    var left = 0
    var right = 0
    while left < old.count || right < new.count, max(left, right) < Self.window {
      let removes = removed.contains(left)
      let inserts = inserted.contains(right)
      if removes { lines.append(("-", old[left])) }
      if inserts { lines.append(("+", new[right])) }
      if !removes, !inserts { lines.append((" ", old[left])) }
      left = left + (removes || !inserts ? 1 : 0)
      right = right + (inserts || !removes ? 1 : 0)
    }
    return (lines, expected[(start + left)...] == actual[(start + right)...])
  }

  private var shortened: [String] {
    let (lines, isWhole) = marked
    let changes = lines.indices.filter { lines[$0].mark != " " }
    let shown = changes.prefix(Self.changesShown)
    let end = changes.dropFirst(Self.changesShown).first ?? lines.count
    var result = [String]()
    for index in 0..<end {
      if shown.contains(where: { abs($0 - index) <= Self.context }) {
        result.append("\(lines[index].mark) \(lines[index].text.printable)")
      } else if result.last != "  …" {
        result.append("  …")
      }
    }
    return result + (isWhole && shown.count == changes.count ? [] : ["… and more differences"])
  }
}
