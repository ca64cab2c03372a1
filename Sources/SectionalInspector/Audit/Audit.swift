import Foundation

/// Lays a screen out on many devices, in both directions and at several text sizes, and reports what breaks.
///
/// An empty list of devices, directions or text scales stands for the screen's own.
public struct Audit: Sendable {
  /// The default text size, the largest standard one, and an accessibility size.
  public static let defaultTextScales: [CGFloat] = [1, 1.35, 2]

  /// The devices to try.
  public var devices: [DevicePreset]
  /// The reading directions to try.
  public var directions: [ReadingDirection]
  /// The factors by which Dynamic Type enlarges text.
  public var textScales: [CGFloat]
  /// The most items of a section that are checked. Of a longer one, half are taken from its start and half from its
  /// end, and the report says so.
  public var sampleSize: Int

  /// Creates an audit, by default the whole one.
  public init(
    devices: [DevicePreset] = DevicePreset.all, directions: [ReadingDirection] = ReadingDirection.allCases,
    textScales: [CGFloat] = Audit.defaultTextScales, sampleSize: Int = 2_000
  ) {
    self.devices = devices
    self.directions = directions
    self.textScales = textScales
    self.sampleSize = sampleSize
  }

  /// Audits a screen.
  ///
  /// - Complexity: O(n log n) in the items checked, for each device, direction and text scale.
  @MainActor
  public func run(on screen: Screen) -> AuditReport {
    var merger = FindingMerger()
    var trial = screen
    var width: CGFloat? = nil
    for condition in conditions(for: screen) {
      // Text wraps anew at another width, so what was remembered is of no more use.
      if condition.device.viewport.width != width {
        trial.textMeasurer = RememberingMeasurer(screen.textMeasurer)
        width = condition.device.viewport.width
      }
      let model = trial.under(condition).makeModel(sampling: sampleSize)
      merger.add(AuditedElements(of: model, sampleSize: sampleSize), under: condition)
    }
    return merger.report(on: screen.name)
  }

  /// Audits a model's present sections and settings. The model itself is not changed.
  @MainActor
  public func run(on model: CollectionModel) -> AuditReport { run(on: Screen(model: model)) }

  @MainActor
  func conditions(for screen: Screen) -> [AuditCondition] {
    func list<Value: Hashable>(_ values: [Value], or own: Value) -> [Value] { values.isEmpty ? [own] : values.distinct }
    return list(devices, or: DevicePreset(name: "viewport", viewport: screen.viewport)).flatMap { device in
      list(directions, or: screen.viewport.layoutDirection).flatMap { direction in
        list(textScales, or: screen.textScale).map {
          AuditCondition(device: device, direction: direction, textSize: screen.textSize, textScale: $0)
        }
      }
    }
  }
}

extension Screen {
  /// The screen for a trial, which must not make the app load pages or count impressions.
  func under(_ condition: AuditCondition) -> Screen {
    var screen = on(condition.device)
    screen.sections = { sections().map { AnySection($0).withoutDisplayCallbacks } }
    screen.viewport.layoutDirection = condition.direction
    if text.scaleIncludesSize, condition.textScale != textScale {
      // An app's text scale stands for its text size, so another scale replaces both.
      screen.text.size = .large
      screen.text.scaleIncludesSize = false
    }
    screen.textScale = condition.textScale
    return screen
  }

  /// A model at the start of its content, which does not measure what a sample will leave out.
  fileprivate func makeModel(sampling sampleSize: Int) -> CollectionModel {
    var empty = self
    empty.sections = { [] }
    empty.contentOffset = nil
    empty.orthogonalOffsets = [:]
    empty.scrollAnchor = .automatic
    let model = empty.makeModel()
    let sections = sections()
    // Scrolling through a sample costs about as much as measuring ten times as many items at once.
    if sections.contains(where: { $0.numberOfElements / 10 > sampleSize }) { model.sizingMode = .lazy }
    model.set(sections: sections)
    return model
  }
}

extension Sequence where Element: Hashable {
  /// The first of each value, in order.
  var distinct: [Element] {
    var seen: Set<Element> = []
    return filter { seen.insert($0).inserted }
  }
}
