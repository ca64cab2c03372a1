import Foundation
import Sectional
import TestSupport
import Testing

@MainActor
struct RandomPlaceTests {
  @Test(
    "Through random changes around it, the first visible item stays where it was", arguments: Host.allCases,
    0..<PlaceRun.variantCount)
  func randomRun(host: Host, seed: Int) throws {
    var run = PlaceRun(host: host, seed: seed)
    var checks = 0
    for _ in 0..<Host.randomRounds {
      run.scroll()
      let before = try #require(run.firstVisibleItem())
      let turns = run.change(sparing: before.id)
      // At an end of the content there may be no room to keep it.
      guard turns || !run.isAtAnEnd else { continue }
      #expect(abs(try #require(run.distance(of: before.id)) - before.distance) < 0.34)
      checks += 1
    }
    #expect(checks >= Host.randomRounds / 2)
  }
}

private final class TileCell: CollectionCell, SectionCell {
  func setup(with data: Row) -> Self { self }

  static func size(for data: Row, in context: SizingContext) -> CGSize? {
    data.height.map { CGSize(width: $0, height: $0) }
  }
}

private struct Zigzag: CustomLayout {
  let axis: ScrollAxis

  func frames(in context: CustomLayoutContext) -> [CGRect] {
    (0..<context.itemCount).map { item in
      let across = item % 2 * 100
      return axis == .vertical
        ? CGRect(x: across, y: 50 * item, width: 90, height: 90)
        : CGRect(x: 50 * item, y: across, width: 90, height: 90)
    }
  }
}

/// A screen of one kind of layout along one axis. A carousel is watched across the axis.
@MainActor
private struct PlaceRun {
  enum Kind: CaseIterable { case rows, grid, list, flow, waterfall, custom, carousel }

  nonisolated static let variantCount = Kind.allCases.count * 4

  private let stage: Stage
  private let kind: Kind
  private let axis: ScrollAxis
  private var random: SeededGenerator
  private var items: [Row] = []
  private var cuts: [Int] = []
  private var sectionIDs = [0, 1, 2]
  private var nextID = 0

  init(host: Host, seed: Int) {
    kind = Kind.allCases[seed / 4]
    axis = seed % 4 < 2 ? .vertical : .horizontal
    stage = Stage(host, direction: seed.isMultiple(of: 2) ? .leftToRight : .rightToLeft)
    random = SeededGenerator(seed: seed + Self.variantCount * (Host.allCases.firstIndex(of: host) ?? 0))
    stage.model.configuration.scrollDirection = axis
    items = (0..<180).map { _ in newRow() }
    regroup()
    stage.model.set(sections: sections)
  }

  private var model: CollectionModel { stage.model }
  private var isWatchedVertically: Bool { (axis == .vertical) != (kind == .carousel) }

  var isAtAnEnd: Bool {
    let visible = model.visibleIndexPaths.compactMap { model.item(at: $0)?.id as? String }
    return (items.prefix(1) + items.suffix(1)).contains { visible.contains($0.id) }
  }

  /// The item that starts first; of several on one line, the first.
  func firstVisibleItem() -> (id: String, distance: CGFloat)? {
    model.visibleIndexPaths.compactMap { model.item(at: $0)?.id as? String }
      .compactMap { id in distance(of: id).map { (id, $0) } }.min { $0.distance < $1.distance }
  }

  func distance(of id: String) -> CGFloat? {
    guard let indexPath = model.indexPath(forItemWithID: id),
      let frame = model.element(ofKind: .cell, inSection: indexPath.section, item: indexPath.item)?.frame
    else { return nil }
    if isWatchedVertically { return frame.minY - model.bounds.minY }
    return model.viewport.layoutDirection == .leftToRight
      ? frame.minX - model.bounds.minX : model.bounds.maxX - frame.maxX
  }

  mutating func scroll() {
    let target = items[number(40...items.count - 60)].id
    if let indexPath = model.indexPath(forItemWithID: target) { model.scrollToItem(at: indexPath) }
    stage.rest()
    let distance = CGFloat(number(-90...90))
    guard kind == .carousel else { return number(0...1) == 0 ? model.scroll(by: distance) : stage.drag(by: distance) }
    stage.dragCarousel(0, by: stage.scrollsCarouselsFreely ? distance : 70)
  }

  /// Makes a change that neither removes, moves nor resizes one item. Returns whether it was a turn and back.
  mutating func change(sparing id: String) -> Bool {
    switch number(0...5) {
    case 0:
      stage.resize(width: 480, height: 320)
      stage.resize(width: 320, height: 480)
      return true
    case 1: regroup()
    case 2: sectionIDs[number(0...2)] += 10
    default: break
    }
    for _ in 0..<number(1...8) {
      let index = number(0...items.count - 1)
      guard items[index].id != id else { continue }
      switch number(0...3) {
      case 0: items.remove(at: index)
      case 1: items[index].height = CGFloat(number(40...120))
      case 2 where !model.visibleIndexPaths.contains { model.item(at: $0)?.id == items[index].id as AnyHashable }:
        items.insert(items.remove(at: index), at: number(0...1) == 0 ? 0 : items.count - 1)
      default: items.insert(contentsOf: (0..<number(1...3)).map { _ in newRow() }, at: index)
      }
    }
    if number(0...4) == 0 { model.set(sections: sections) } else { model.apply(sections) }
    stage.rest()
    return false
  }

  private var sections: [any BaseSection] {
    let ends = [0] + cuts + [items.count]
    return ends.indices.dropLast().map { index in
      SectionWithoutHeaderFooter<TileCell>(id: sectionIDs[index], items: Array(items[ends[index]..<ends[index + 1]]))
        .layout(layout)
    }
  }

  private var layout: LayoutSection {
    func size(along: LayoutDimension, across: CGFloat = 1) -> LayoutSize {
      isWatchedVertically
        ? LayoutSize(width: kind == .carousel ? .absolute(90) : .fractionalWidth(across), height: along)
        : LayoutSize(width: along, height: kind == .carousel ? .absolute(90) : .fractionalHeight(across))
    }
    func line(along: LayoutDimension, count: Int) -> LayoutSection {
      let items = [LayoutItem](
        repeating: LayoutItem(layoutSize: size(along: along, across: 1 / CGFloat(count))), count: count)
      let line = size(along: along)
      return LayoutSection(
        group: isWatchedVertically
          ? .horizontal(layoutSize: line, subitems: items) : .vertical(layoutSize: line, subitems: items))
    }
    switch kind {
    case .rows: return line(along: .estimated(50), count: 1)
    case .grid: return line(along: .absolute(70), count: 2)
    case .list: return LayoutSection(list: LayoutList())
    case .flow: return LayoutSection(flow: LayoutFlow())
    case .waterfall: return LayoutSection(waterfall: LayoutWaterfall(columns: 2))
    case .custom: return LayoutSection(custom: Zigzag(axis: axis))
    case .carousel:
      var section = line(along: .absolute(70), count: 1)
      section.orthogonalScrollingBehavior = .continuous
      return section
    }
  }

  private mutating func regroup() { cuts = kind == .carousel ? [] : [number(10...60), number(61...120)] }

  private mutating func newRow() -> Row {
    nextID += 1
    return Row(nextID, height: CGFloat(number(40...120)))
  }

  private mutating func number(_ range: ClosedRange<Int>) -> Int { .random(in: range, using: &random) }
}
