import SectionalUIKit
import Testing

@testable import UIKit

@MainActor
final class VoiceOverTests {
  private var log: [String] = []

  @Test("Parts are read in order, with their labels, traits and frames, and controls speak for themselves")
  func reading() throws {
    let stage = Stage {
      CellText("News").accessibilityTraits(.header)
      CellImage("decoration").height(10)
      CellImage("photo").height(10).accessibilityLabel("A pier")
      CellText(runs: ["See ", CellText.Run("this", action: "open")])
      CellButton(action: "like") { CellText("Like") }.accessibilityValue("3").id("like")
      CellRow {
        CellText("Mute")
        CellToggle(isOn: true, action: "mute")
      }
      CellTextField("", placeholder: "Name", action: "edit")
    }
    let stops = stage.window.spokenStops
    #expect(stops.map(\.accessibilityLabel) == ["News", "A pier", "See this", "this", "Like", "Mute", "Mute", "Name"])
    #expect(stops.prefix(5).map(\.accessibilityTraits) == [.header, .image, .staticText, .link, .button])
    #expect(stops[6] is UISwitch && stops[7] is UITextField && stops[4].accessibilityValue == "3")
    let like = try #require(stops[4] as? UIAccessibilityElement)
    #expect(like.accessibilityFrameInContainerSpace == stage.model.frame(ofPart: "like", at: [0, 0]))
    stage.model.onAction = { self.log.append("\($0.action)") }
    #expect(stops[2...4].map { $0.accessibilityActivate() } == [false, true, true] && log == ["open", "like"])
  }

  @Test("A group is one stop that outlasts updates, offers its buttons by name, and selects its cell")
  func group() throws {
    func parts(_ title: String) -> CellPart {
      CellOverlay {
        CellText(title).naturalHeight(60)
        CellButton(action: "save \(title)") { CellText("Save") }
      }
      .accessibilityGroup()
    }
    let stage = Stage { parts("old") }
    let stop = try #require(stage.window.spokenStops.first)
    stage.update { parts("new") }
    stage.model.onAction = { self.log.append("\($0.action)") }
    #expect(stage.window.spokenStops == [stop] && stop.accessibilityLabel == "new")
    let action = try #require(stop.accessibilityCustomActions?.first)
    #expect(action.name == "Save" && action.actionHandler?(action) == true)
    // The button lies in the middle, where UIKit would tap.
    #expect(stop.accessibilityActivate())
    #expect(log == ["save new"] && stage.collection.indexPathsForSelectedItems == [[0, 0]])
  }
}
