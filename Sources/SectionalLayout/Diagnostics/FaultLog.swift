/// Collects the diagnostics of one section, or of the collection itself.
struct FaultLog: Sendable {
  private(set) var diagnostics: [CollectionDiagnostic] = []

  mutating func error(_ code: CollectionDiagnostic.Code, at path: String, _ cause: String, cure: String) {
    diagnostics.append(CollectionDiagnostic(code: code, severity: .error, path: path, cause: cause, cure: cure))
  }

  mutating func warning(_ code: CollectionDiagnostic.Code, at path: String, _ cause: String, cure: String) {
    diagnostics.append(CollectionDiagnostic(code: code, severity: .warning, path: path, cause: cause, cure: cure))
  }

  mutating func append(_ other: FaultLog) { diagnostics += other.diagnostics }

  /// Reports all senseless answers among `indices` as one fault.
  mutating func checkAnswers(of indices: some Sequence<Int>, at path: (Int) -> String, _ answer: (Int) -> Answer?) {
    var first: Int?
    var count = 0
    for index in indices where answer(index) == .senseless {
      first = first ?? index
      count = count + 1
    }
    guard let first else { return }
    let others = count > 1 ? " The same goes for \(count - 1) more." : ""
    error(
      .invalidMeasurement, at: path(first),
      "The measured size is negative, not finite or above \(Int(LayoutLimits.length)), so the estimate holds.\(others)",
      cure: "Return a finite size that is not negative, or nil.")
  }

  mutating func tooManyToMeasure(_ count: Int, consequence: String) {
    warning(
      .limitExceeded, at: "items",
      "\(count) items are more than the \(LayoutLimits.measuredItems) that are measured up front, so \(consequence).",
      cure: "Give the items a fixed size, or load them in pages.")
  }

  mutating func gapCancelsLength(at path: String) {
    error(
      .invalidSpacing, at: path,
      "Negative spacing cancels the length that it follows, so the layout would never move on. It counts as 0.",
      cure: "Keep the overlap smaller than the items.")
  }
}
