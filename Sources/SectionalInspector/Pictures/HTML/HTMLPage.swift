/// A screen on several devices, with what the audit finds on them.
@MainActor
struct HTMLPage {
  private let screen: Screen
  private let report: AuditReport
  private let devices: [Markup]

  init(of screen: Screen, devices presets: [DevicePreset]) throws {
    var merger = FindingMerger()
    let conditions = Audit(devices: presets, directions: [], textScales: []).conditions(for: screen)
    let checked: [(device: DeviceView, faults: [Fault])] = try conditions.map { condition in
      let model = screen.under(condition).makeModel()
      try PictureError.check(elementCount: model.elementCount)
      let device = try DeviceView(named: condition.device.name, model: model)
      return (device, merger.add(AuditedElements(of: model, sampleSize: ScreenPicture.elementLimit), under: condition))
    }
    let numbers = Dictionary(uniqueKeysWithValues: zip(merger.keys, 0...))
    self.screen = screen
    report = merger.report(on: screen.name)
    devices = checked.map { $0.device.markup(marking: $0.faults, numbers: numbers) }
  }

  var document: String {
    let stage: Markup.Attributes = [("style", "font-family:\(ElementDrawing.fontFamily)")]
    let hint = "Point at an element, or Tab to a device and use the arrow keys. P goes to the next problem."
    let body =
      [header] + problems + [
        Markup("main", stage, devices),
        Markup("footer", [("id", "inspector"), ("role", "status")], [Markup("span", [("class", "hint")], text: hint)]),
        Markup("script", code: PageAssets.script),
      ]
    return Markup.page(titled: screen.name, styles: [PageAssets.commonStyle, PageAssets.style], body: body)
  }

  private var header: Markup {
    let facts = [
      screen.summary, screen.viewport.layoutDirection == .rightToLeft ? ReadingDirection.rightToLeft.phrase : "",
      screen.textSize == .large ? "" : "text size \(screen.textSize.rawValue)",
      screen.textScale == 1 ? "" : "text scale \(screen.textScale.printable)",
    ]
    let status = report.hasErrors ? "error" : report.findings.isEmpty ? "sound" : "warning"
    let zooms = ["50", "75", "100"].map { zoom in
      let input: Markup.Attributes = [
        ("type", "radio"), ("name", "zoom"), ("id", "zoom-\(zoom)"), ("checked", zoom == "75" ? "checked" : nil),
      ]
      return Markup("label", [], [Markup("input", input), Markup(text: "\(zoom)%")])
    }
    return Markup(
      "header", [],
      [
        Markup("h1", text: screen.name), Markup("span", [("class", "tag \(status)")], text: report.tally),
        Markup("p", text: facts.filter { !$0.isEmpty }.joined(separator: " · ")),
        Markup("div", [("class", "zoom"), ("role", "radiogroup"), ("aria-label", "Zoom")], zooms),
      ])
  }

  private var problems: [Markup] {
    let items = report.findings.enumerated().map { number, finding in
      let heading = [
        Markup("span", [("class", "tag \(finding.severity.rawValue)")], text: finding.code.rawValue),
        Markup("b", text: finding.place), Markup("span", [("class", "on")], text: "on \(finding.conditionSummary)"),
        finding.items.isEmpty ? nil : Markup("button", [("data-problem", String(number))], text: "Show"),
      ].compactMap { $0 }
      return Markup(
        "li",
        [("id", "problem-\(number)"), ("class", finding.severity.rawValue), ("data-code", finding.code.rawValue)],
        [Markup("div", [], heading), Markup("p", text: "\(finding.cause) \(finding.cure)")])
    }
    return items.isEmpty ? [] : [Markup("ol", [("id", "problems"), ("aria-label", "Problems")], items)]
  }
}
