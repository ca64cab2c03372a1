import SectionalInspector
import SectionalUIKit
import Testing

@testable import UIKit

@MainActor
struct ScreenFileTests {
  private let json = """
    {
      "emptyState": {"body": {"id": "retry", "text": "Try again", "action": "retry"}},
      "sections": [{
        "list": {},
        "boundaryItems": [{
          "kind": "header", "alignment": "top", "width": {"fractionalWidth": 1}, "height": 44,
          "content": {"body": {"id": "search", "field": "", "submitAction": "find"}}
        }],
        "items": [
          {"id": "m1", "body": {"padding": 16, "spacing": 8, "alignment": "center", "row": [
            {"id": "photo", "image": "https://example.com/pier.png", "width": 40, "height": 40},
            {"text": "Harbour News"},
            {"id": "reply", "text": "Reply", "action": "reply", "hugging": 251},
            {"id": "mute", "toggle": false}
          ]}},
          {"id": "m2", "text": "A plain row"}
        ]
      }]
    }
    """

  @Test("A file's cells show as they are, and their actions arrive as strings", arguments: Behavior.all)
  func showing(behavior: Behavior) throws {
    let screen = try Screen(json: Data(json.utf8))
    let stage = Stage(screen.sections(), behavior: behavior)
    var log = [String]()
    stage.model.emptyState = screen.emptyState
    stage.model.onAction = { event in
      log.append(
        [event.action as? String, event.item?.id as? String, event.text].compactMap { $0 }.joined(separator: " "))
    }
    #expect(
      [0, 1].flatMap { stage.views(UILabel.self, at: [0, $0]).map(\.text) } == ["Harbour News", "Reply", "A plain row"])
    for id in ["reply", "mute"] { try stage.press(id).lift() }
    try stage.press("search", in: .header).lift()
    let field = try #require(stage.window.firstResponder as? UITextField)
    field.enter("tea")
    field.hitReturn()
    stage.view.set(sections: [])
    try stage.press("retry", at: [], in: .emptyState).lift()
    #expect(log == ["reply m1", "mute m1", "search tea", "find tea", "retry"])
    stage.expectNoViolation()
  }

  @Test("A file's image comes through the app's loader, or not at all")
  func images() async throws {
    let stage = try Stage(Screen(json: Data(json.utf8)).sections())
    let photo = try #require(stage.views(UIImageView.self).first)
    await stage.nextTurn()
    #expect(photo.image == nil && stage.view.diagnostics.map(\.code) == [.missingImage])
    stage.model.imageLoader = { url, size in UIImage(named: "\(url) \(Int(size.width))") }
    await stage.nextTurn()
    #expect(photo.image?.name == "https://example.com/pier.png 120" && stage.view.diagnostics == [])
    #expect(stage.frame(of: photo) == stage.model.frame(ofPart: "photo", at: [0, 0]))
  }
}
