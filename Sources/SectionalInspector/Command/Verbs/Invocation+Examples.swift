import SectionalJSON

extension Invocation {
  func listExamples() throws -> Outcome {
    if let word = arguments.files.first {
      throw CommandError("examples takes no argument; to see one, run dump --example \(word.abridged(to: 60))")
    }
    return Outcome(text: Help.columns(examples.map { ($0.name.printable, $0.summary.printable) }, indent: ""))
  }
}
