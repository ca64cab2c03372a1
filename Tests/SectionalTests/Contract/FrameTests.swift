import Foundation
import Sectional
import Testing

/// Every host shows the frames that the engine works out, and the model reports them.
@MainActor
struct FrameTests {
  enum Screen: CaseIterable {
    case grid, sharedKinds, carousel, flow, fractionalFlow, waterfall, list, sidewaysList, grouped, insetGrouped
    case alignedToEnd, filling, maximumWidth, hiddenSections, customLayout, senselessLayout
  }

  @Test("Elements, views, sections and the dump are the engine's", arguments: Host.allCases, Screen.allCases)
  func engineFrames(host: Host, screen: Screen) {
    for direction in [ReadingDirection.leftToRight, .rightToLeft] {
      let stage = Stage(host, direction: direction)
      let engine = CollectionModel(viewport: stage.model.viewport)
      // The second round brings each section other neighbours and another count.
      for sections in [screen.sections(count: 3), [Tiles(id: "new", items: rows([99]))] + screen.sections(count: 2)] {
        for model in [stage.model, engine] {
          screen.configure(&model.configuration)
          model.apply(sections)
        }
        stage.rest()
        expectSameScreen(stage, as: engine)
      }
    }
  }

  private func expectSameScreen(_ stage: Stage, as engine: CollectionModel) {
    func lines(_ model: CollectionModel) -> [String] {
      model.elements(in: .infinite).map {
        "\($0.kind) \($0.indexPath ?? []) on \($0.anchorItem ?? -1): \(text($0.frame))"
      }
        + (0..<model.numberOfSections).map { "section \($0): \(text(model.frame(ofSection: $0)))" }
        + [text(model.bounds), text(model.visibleRegion), text(CGRect(origin: .zero, size: model.contentSize))]
    }
    let model = stage.model
    #expect(lines(model) == lines(engine))
    #expect(model.frames.values.map(text) == engine.frames.values.map(text))
    #expect(model.diagnostics == engine.diagnostics)
    #expect(model.dump() == engine.dump())
    for element in engine.visibleElements {
      let views = [model, engine].map {
        $0.supplementaryView(ofKind: element.kind, inSection: element.section, item: element.item)
      }
      #expect(
        text(model.element(ofKind: element.kind, inSection: element.section, item: element.item)?.frame)
          == text(element.frame))
      #expect(text(stage.frame(of: views[0])) == text(views[1]?.frame), "\(element.kind) \(element.indexPath ?? [])")
      #expect((views[0] as? Label)?.text == (views[1] as? Label)?.text)
    }
  }

  private func text(_ frame: CGRect?) -> String {
    frame.map { [$0.minX, $0.minY, $0.width, $0.height].map { ($0 * 100).rounded() / 100 + 0 }.description } ?? "none"
  }
}

private final class Tile: CollectionCell, SectionCell {
  func setup(with data: Row) -> Self { self }
  static func groupSize() -> LayoutGroup { column(.estimated(50)) }
  static func size(for data: Row, in context: SizingContext) -> CGSize? {
    data.height.map { CGSize(width: 2 * $0, height: $0) }
  }
}

private final class Label: CollectionReusableView, SectionSupplementary {
  private(set) var text: String?

  func setup(with data: String?) -> Self {
    text = data
    return self
  }
}

private struct Staircase: CustomLayout {
  func frames(in context: CustomLayoutContext) -> [CGRect] {
    (0..<context.itemCount).map { CGRect(x: 30 * $0, y: 20 * $0, width: 100, height: 50) }
  }
}

private struct Senseless: CustomLayout {
  func frames(in context: CustomLayoutContext) -> [CGRect] {
    [CGRect(x: CGFloat.nan, y: 0, width: .infinity, height: 50)]
  }
}

private typealias Tiles = SectionWithoutHeaderFooter<Tile>

extension FrameTests.Screen {
  fileprivate func configure(_ configuration: inout LayoutConfiguration) {
    configuration.scrollDirection = self == .sidewaysList ? .horizontal : .vertical
    configuration.contentAlignment = self == .alignedToEnd ? .end : .start
    configuration.hidesEmptySections = self == .hiddenSections
    configuration.interSectionSpacing = self == .hiddenSections ? 12 : 0
  }

  @MainActor
  fileprivate func sections(count: Int) -> [any BaseSection] {
    let corner = SupplementaryItem(
      layoutSize: LayoutSize(width: .absolute(20), height: .absolute(20)), elementKind: "badge",
      containerAnchor: LayoutAnchor(edges: [.bottom, .trailing]))
    let items = (0..<count).map { Row($0, height: CGFloat(30 + 10 * $0)) }
    let tiles = Tiles(id: "main", items: items)
    let last = Tiles(id: "last", items: rows([50], height: 20))
    func badged(_ layout: LayoutSection) -> Tiles { tiles.layout(layout).badge(Label.self, item: corner) { $0.id } }
    func list(_ appearance: ListAppearance) -> LayoutSection {
      var list = LayoutList()
      list.appearance = appearance
      return LayoutSection(list: list)
    }
    var layout = LayoutSection(group: column(.estimated(50)))
    switch self {
    case .grid:
      var group = columns(2)
      group.interItemSpacing = .fixed(10)
      return [badged(LayoutSection(group: group)).contentInsets(LayoutInsets(all: 5)), last]
    case .sharedKinds:
      var opposite = corner
      opposite.containerAnchor = LayoutAnchor(edges: [.top, .leading])
      let half = LayoutSize(width: .fractionalWidth(0.5), height: .absolute(50))
      let halves = [[corner, opposite], [corner]].map { LayoutItem(layoutSize: half, supplementaryItems: $0) }
      let row = LayoutSize(width: .fractionalWidth(1), height: .absolute(50))
      return [
        tiles.layout(.horizontal(layoutSize: row, subitems: halves)).supplementary(Label.self, ofKind: "badge") {
          $0.id
        }, last,
      ]
    case .carousel:
      layout = LayoutSection(group: column(.absolute(80), width: .absolute(200)))
      return [badged(layout).orthogonalScrollingBehavior(.continuous).contentInsets(LayoutInsets(all: 8)), last]
    case .flow: return [badged(LayoutSection(flow: LayoutFlow())).contentInsets(LayoutInsets(all: 7)), last]
    case .fractionalFlow:
      let uneven = Tiles(id: "main", items: [Row(0, height: 100.5), Row(1, height: 90.2), Row(2, height: 85.1)])
      return [uneven.layout(LayoutSection(flow: LayoutFlow())), last]
    case .waterfall: return [badged(LayoutSection(waterfall: LayoutWaterfall(columns: 2))), last]
    case .list: return [badged(list(.plain)).background(Label.self), last]
    case .sidewaysList: return [badged(list(.plain)).contentInsets(LayoutInsets(all: 4))]
    case .grouped: return [tiles.layout(list(.grouped)), last.layout(list(.grouped))]
    case .insetGrouped:
      return [
        TitledRows(id: "main", items: items, headerData: "Title").layout(list(.insetGrouped)),
        last.layout(list(.insetGrouped)),
      ]
    case .alignedToEnd: return [tiles, last]
    case .filling:
      layout.fillsRemainingSpace = true
      return [tiles.layout(layout), last]
    case .maximumWidth:
      layout.maximumContentWidth = 200
      return [tiles.layout(layout).background(Label.self), last]
    case .hiddenSections:
      let empty = ["a", "b"].map { TitledRows(id: $0, items: [], headerData: "Nothing") }
      let footed = Section<Tile, EmptySectionHeader, Title>(id: "main", items: items).background(Label.self)
      return [empty[0], footed, empty[1], last]
    case .customLayout: return [badged(LayoutSection(custom: Staircase())), last]
    case .senselessLayout: return [tiles.layout(LayoutSection(custom: Senseless())), last]
    }
  }
}
