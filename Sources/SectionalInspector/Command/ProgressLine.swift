/// One line of a terminal that says how far a long run is, and is gone when the run ends.
package struct ProgressLine {
  /// A shorter run shows nothing.
  private static let delay: Duration = .milliseconds(500)
  private static let interval: Duration = .milliseconds(100)
  private static let erasure: String = "\r\u{1B}[K"

  private let write: (String) -> Void
  private var due: ContinuousClock.Instant
  private var isShown: Bool = false

  package init(startingAt start: ContinuousClock.Instant = .now, write: @escaping (String) -> Void) {
    self.write = write
    due = start + Self.delay
  }

  package mutating func show(_ text: String, at now: ContinuousClock.Instant = .now) {
    guard now >= due else { return }
    due = now + Self.interval
    isShown = true
    write(Self.erasure + text)
  }

  package mutating func erase() {
    if isShown { write(Self.erasure) }
    isShown = false
  }
}
