import Foundation
import SectionalInspector

func names<Choice: RawRepresentable<String> & CaseIterable>(_: Choice.Type) -> [String] {
  Choice.allCases.map(\.rawValue)
}

/// Returns how many elements are visible.
@MainActor
@discardableResult
func checkFrames(of model: CollectionModel) -> Int {
  let elements = model.visibleElements
  for frame in elements.map(\.frame) + [model.bounds, CGRect(origin: .zero, size: model.contentSize)] {
    require(frame.maxX.isFinite && frame.maxY.isFinite, "A frame is finite: \(frame)")
    require(frame.size.width >= 0 && frame.size.height >= 0, "A size is not negative: \(frame)")
  }
  for cell in elements.prefix(50) where cell.category == .cell {
    let found = cell.indexPath.flatMap { model.frames[$0] }
    require(found == cell.frame, "A query and a lookup agree: \(cell), \(String(describing: found))")
  }
  return elements.count
}

@MainActor
func checkCommand(_ arguments: [String], _ json: Data) {
  var output = ""
  let status = SectionsCommand().run(
    arguments: arguments, input: { json }, output: { output += $0 }, error: requireSafeForTerminal)
  guard status != 2, !arguments.contains("html") else { return }
  requireSafeForTerminal(output)
  if arguments.contains("json") {
    require((try? JSONSerialization.jsonObject(with: Data(output.utf8))) != nil, "A dump is JSON: \(output)")
  }
}
