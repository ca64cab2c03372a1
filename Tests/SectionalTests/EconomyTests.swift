import Foundation
import Testing

@testable import Sectional

/// Counts what is asked again, since time is no matter for a test.
@MainActor @Suite(.serialized) struct EconomyTests {
  final class CountingCell: CollectionCell, SectionCell {
    static var asked: [String] = []

    func setup(with data: Row) -> Self { self }

    static func size(for data: Row, in context: SizingContext) -> CGSize? {
      asked.append(data.id)
      return CGSize(width: 50, height: data.height ?? 0)
    }
  }

  final class CountingBadge: CollectionReusableView, SectionSupplementary {
    static let item = SupplementaryItem(
      layoutSize: LayoutSize(width: .estimated(20), height: .absolute(20)), elementKind: "badge",
      containerAnchor: LayoutAnchor(edges: [.top, .trailing]))
    static var asked = 0

    func setup(with data: String?) -> Self { self }

    static func size(for data: String?, in context: SizingContext) -> CGSize? {
      asked += 1
      return CGSize(width: 10 * (data?.count ?? 0), height: 20)
    }
  }

  typealias Counted = SectionWithoutHeaderFooter<CountingCell>

  @Test("Of many sections, an apply solves and measures only the one that changed", arguments: [false, true])
  func applyTouchesOneSection(hasOwnInsets: Bool) {
    func sections(adding extra: [Row]) -> [any BaseSection] {
      (0..<100).map { index in
        let section = Counted(id: index, items: rows(5 * index..<5 * index + 5) + (index == 40 ? extra : []))
        return hasOwnInsets ? section.contentInsets(LayoutInsets(top: CGFloat(index))) : section
      }
    }
    let model = makeModel()
    model.set(sections: sections(adding: []))
    let plans = model.presenter.layout.geometry.sections.map(\.plan)
    CountingCell.asked = []
    model.apply(sections(adding: [Row("new")]))
    #expect(CountingCell.asked == ["new"])
    #expect(
      model.presenter.layout.geometry.sections.map { ObjectIdentifier($0.plan) } == plans.map(ObjectIdentifier.init))
    #expect(Set(plans.map(ObjectIdentifier.init)).count == (hasOwnInsets ? 100 : 1))
  }

  @Test("Neighbours share a descriptor only if their cell, modifiers and header are the same")
  func unlikeNeighbours() {
    let model = makeModel(
      Rows(items: rows("a", height: nil)), SectionWithoutHeaderFooter<OtherRowCell>(items: rows("b")),
      Rows(items: rows("c", height: nil)), TitledRows(items: rows("d", height: nil)),
      Rows(items: rows("e", height: nil)).contentInsets(LayoutInsets(top: 7)), Rows(items: rows("f", height: nil)))
    #expect((0..<6).map { model.frame(ofSection: $0)?.height } == [50, 44, 50, 80, 57, 50])
  }

  @Test("An append sizes the new badges and at most one old one, and gives the frames of a reload")
  func appendedBadges() {
    func section(_ count: Int) -> Counted {
      Counted(items: rows(0..<count)).badge(CountingBadge.self, item: CountingBadge.item) { $0.id }
    }
    let model = makeModel(section(99))
    CountingBadge.asked = 0
    model.appendItems(rows(99..<102), toSection: 0)
    #expect(CountingBadge.asked <= 4)
    #expect(model.elements(in: .infinite) == makeModel(section(102)).elements(in: .infinite))
    #expect(model.supplementaryFrame(ofKind: "badge", inSection: 0, item: 100)?.width == 30)
  }

  final class Letters: StatefulSection {
    let changeSignal = ChangeSignal()
    var items = rows("abcdef")
    var bodyReads = 0

    var body: Rows {
      bodyReads += 1
      return Rows(items: items)
    }

    func replace(_ range: Range<Int>, with new: [Row]) {
      items.replaceSubrange(range, with: new)
      changeSignal.send(from: self) { (_: [Row]) in (range, new) }
    }
  }

  @Test("A stateful section's edit gives the plan of a whole comparison, with the right data at each stage")
  func statefulEdit() throws {
    let letters = Letters()
    let model = makeModel(letters)
    var plans = [UpdatePlan]()
    model.onUpdate = { plans.append($0) }
    letters.bodyReads = 0
    letters.replace(1..<3, with: [Row("b", height: 90), Row("x"), Row("y")])
    #expect(letters.bodyReads == 0 && model.ids() == "abxydef")
    #expect(plans.map(\.steps) == [makeModel(Rows(items: rows("abcdef"))).apply([letters.body]).steps])
    let stages = try #require(plans.first).batches.map { batch in
      (0..<7).map { (batch.result[0].item(at: $0)?.data as? Row)?.height }
    }
    #expect(stages == [[60, 60, 60, 60, 60, 60, 60], [60, 90, 60, 60, 60, 60, 60]])
  }

  @Test("A model that has missed a change, or whose items were edited, reads the body again")
  func staleEdits() {
    let letters = Letters()
    let frozen = AnySection(letters)
    letters.replace(0..<2, with: [])
    let late = makeModel(frozen)
    let edited = makeModel(letters)
    edited.removeItem(at: [0, 3])
    let waiting = makeModel(letters)
    waiting.queue.holding {
      letters.replace(0..<1, with: rows("xy"))
      letters.replace(0..<1, with: [])
    }
    #expect([late, edited, waiting].map { $0.ids() } == ["ydef", "ydef", "ydef"])
  }
}
