extension Invocation {
  func diff() throws -> Outcome {
    let format = try arguments.format()
    guard arguments.files.count == 2 else { throw CommandError("diff takes two files: OLD and NEW") }
    let screens = try screens()
    var old = try placed(screens[0])
    // A stated offset says what the reader is looking at, even if that is the very start.
    if old.contentOffset != nil { old.scrollAnchor = .visibleItem }
    let model = old.makeModel()
    try old.requireWithinLimits(model)
    let dump = try UpdateDump(model, to: screens[1])
    try screens[1].requireWithinLimits(model)
    return Outcome(text: format == .json ? try dump.json() : dump.text)
  }
}
