import Foundation
import SectionalComponents
import Testing

@MainActor
struct PagerTests {
  private typealias Rows = Pager<ListRow, Int>

  /// Answers each load when the test says so.
  @MainActor
  private final class Server {
    struct Offline: Error {}

    private(set) var cursors: [Int?] = []
    private(set) var wasCancelled = false
    private var waiting: [CheckedContinuation<(Range<Int>, Int?)?, Never>] = []

    func load(_ cursor: Int?) async throws -> Rows.Page {
      cursors.append(cursor)
      let reply = await withCheckedContinuation { waiting.append($0) }
      wasCancelled = Task.isCancelled
      guard let (ids, next) = reply else { throw Offline() }
      return Rows.Page(items: ids.map { ListRow("\($0)", id: $0) }, next: next)
    }

    /// Answers the oldest load with rows, or without any with an error.
    func reply(_ ids: Range<Int>?, next: Int? = nil) async {
      await settle()
      if !waiting.isEmpty { waiting.removeFirst().resume(returning: ids.map { ($0, next) }) }
      await settle()
    }

    func settle() async {
      for _ in 0..<5 { await Task { @MainActor in }.value }
    }
  }

  private let server = Server()
  private let model = CollectionModel(viewport: Viewport(width: 320, height: 480))

  private func showPager() -> Rows {
    let pager = Rows(load: server.load)
    model.set(sections: pager.sections { ListSection(appearance: .plain, rows: $0) })
    return pager
  }

  @Test("Each page is loaded once, until the screen is full and then as the reader comes near")
  func loading() async {
    let pager = showPager()
    #expect(pager.state == .loading && model.frames[[1, 0]]?.height == 480)
    await server.reply(0..<2, next: 1)
    await server.reply(2..<2, next: 2)
    await server.reply(1..<30, next: 3)
    #expect(server.cursors == [nil, 1, 2] && pager.state == .idle)
    for _ in 0..<2 {
      model.scrollToEnd()
      model.scroll(by: -1_000)
    }
    await server.reply(30..<35, next: 1)
    #expect(server.cursors == [nil, 1, 2, 3] && pager.state == .finished)
    #expect(pager.items.map(\.title) == (0..<35).map(String.init))
  }

  @Test("A load that throws loses no item, and is tried again only on request")
  func failing() async {
    let pager = showPager()
    await server.reply(0..<3, next: 1)
    await server.reply(nil)
    #expect(pager.state == .failed && pager.error is Server.Offline && pager.items.count == 3)
    model.tap(part: "retry", at: [1, 0])
    await server.reply(3..<4)
    #expect(server.cursors == [nil, 1, 1] && pager.items.count == 4 && pager.error == nil)
  }

  @Test("A reply that a refresh has overtaken is dropped")
  func overtaking() async {
    let pager = showPager()
    await server.reply(0..<3, next: 1)
    let refresh = Task { await pager.refresh() }
    await server.reply(3..<6, next: 2)
    #expect(pager.items.count == 3)
    await server.reply(0..<0)
    await refresh.value
    #expect(pager.state == .empty && model.lines(ofPart: "status", at: [1, 0]) == ["Nothing here yet."])
  }

  @Test("A pager that is released cancels its load")
  func releasing() async {
    weak var pager: Rows?
    pager = showPager()
    await server.settle()
    model.set(sections: [])
    #expect(pager == nil)
    await server.reply(0..<1)
    #expect(server.wasCancelled)
  }

  @Test("A screen that closes during a pull to refresh releases its pager, which cancels the load")
  func closingDuringRefresh() async {
    weak var released: Rows?
    var refreshing: Task<Void, Never>?
    do {
      let pager = Rows(load: server.load)
      released = pager
      refreshing = Task { await pager.refresh() }
    }
    await server.settle()
    refreshing.take()?.cancel()
    await server.settle()
    #expect(released == nil)
    await server.reply(0..<1)
    #expect(server.wasCancelled)
  }
}
