import Foundation

/// One kind of work, at several sizes, with what it is compared to.
@MainActor
struct Benchmark {
  /// Measures the work for a count; `nil` if that count is out of reach.
  typealias Work = (_ count: Int) -> Sample?

  let name: String
  var counts: [Int] = [1_000, 100_000, 1_000_000]
  var baseline: (name: String, work: Work)?
  let work: Work
}

/// The time of one operation, and the memory that the first one added to the process's peak.
struct Sample {
  let seconds: Double
  let peakBytes: Int
}

extension Sample {
  /// Times `operation` again and again for about a second and keeps the best, since noise only ever adds time.
  ///
  /// - Parameters:
  ///   - batch: How many operations to time as one, for those that are too quick for the clock.
  ///   - prepare: Makes the state for a batch. It is not measured.
  ///   - operation: Gets the state and its number in the batch. Its last result is freed after the clock has stopped.
  init<State, Result>(batch: Int = 1, prepare: () -> State, operation: (State, Int) -> Result) {
    let clock = ContinuousClock()
    var best: Duration? = nil
    var peak: Int? = nil
    let deadline = clock.now + .seconds(1)
    repeat {
      let state = prepare()
      if peak == nil { PeakMemory.reset() }
      let peakBefore = PeakMemory.bytes
      let start = clock.now
      var result: Result?
      for number in 0..<batch { result = operation(state, number) }
      let elapsed = clock.now - start
      best = min(best ?? elapsed, elapsed)
      peak = peak ?? PeakMemory.bytes - peakBefore
      withExtendedLifetime((state, result)) {}
    } while clock.now < deadline
    self.init(seconds: (best ?? .zero) / .seconds(1) / Double(batch), peakBytes: peak ?? 0)
  }
}
