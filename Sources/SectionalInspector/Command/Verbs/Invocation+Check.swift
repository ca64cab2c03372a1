import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

extension Invocation {
  func check() throws -> Outcome {
    let format = try arguments.format()
    let screens = try screens()
    guard !screens.isEmpty else { throw CommandError("check takes a FILE (- for standard input) or --example NAME") }
    let reports = try screens.map { screen in
      try screen.requireWithinLimits(screen.makeModel())
      return try audit(for: screen).run(on: screen)
    }
    let text =
      switch format {
      case .json where reports.count == 1: reports[0].jsonString
      case .json: "[\n\(reports.map(\.jsonString).joined(separator: ",\n"))\n]"
      default: reports.map(\.description).joined(separator: "\n\n")
      }
    return Outcome(text: text, status: reports.contains(where: \.hasErrors) ? 1 : 0)
  }

  private func audit(for screen: Screen) throws -> Audit {
    let names =
      [("ltr", .leftToRight), ("rtl", .rightToLeft)] + ReadingDirection.allCases.map { ($0.rawValue, $0) }
    let directions =
      try arguments.list(.direction).map { try $0.choice("direction", from: names) }
      + (arguments.has(.rtl) ? [.rightToLeft] : [])
    let textScales = try arguments.list(.textScale).map { try $0.factor() }
    // The usual text scales stand for text sizes, so they do not go on top of one.
    let whole = arguments.has(.textSize) ? Audit(textScales: []) : Audit()
    return Audit(
      devices: try devices(for: screen) ?? whole.devices,
      directions: directions.isEmpty ? whole.directions : ReadingDirection.allCases.filter(directions.contains),
      textScales: textScales.isEmpty ? whole.textScales : Set(textScales).sorted())
  }
}
