/// The rules of UAX #14 for Unicode 15.0, and all that they need to remember of the text so far.
///
/// Numbers follow the standard's example 7 in place of rule LB25, as its conformance test does.
struct LineBreakContext {
  private enum NumberState {
    case outside, inside, closed
  }

  /// The class of the last scalar, not counting the marks that attach to it.
  private(set) var previous: LineBreakClass = .mandatoryBreak
  private var previousWidth: ScalarTraits.Width = .other
  private var lastBeforeSpaces: LineBreakClass = .mandatoryBreak
  private var number: NumberState = .outside
  private var endsInJoiner: Bool = false
  private var endsInHebrewHyphen: Bool = false
  private var endsInHalfAFlag: Bool = false

  init(first: ScalarTraits) {
    append(first)
  }

  private var takesMarks: Bool { !previous.isNewline && previous != .space && previous != .zeroWidthSpace }

  mutating func append(_ traits: ScalarTraits) {
    endsInJoiner = traits.lineBreakClass == .zeroWidthJoiner
    if traits.lineBreakClass.isMark, takesMarks { return }  // LB9
    let next = traits.lineBreakClass.isMark ? .alphabetic : traits.lineBreakClass  // LB10

    switch next {
    case .numeric: number = .inside
    case .slash, .infixSeparator: number = number == .inside ? .inside : .outside
    case .closePunctuation, .closeParenthesis: number = number == .inside ? .closed : .outside
    default: number = .outside
    }
    endsInHebrewHyphen = previous == .hebrewLetter && (next == .hyphen || next == .breakAfter)
    endsInHalfAFlag = next == .regionalIndicator && !endsInHalfAFlag
    if next != .space { lastBeforeSpaces = next }
    previous = next
    previousWidth = traits.width
  }

  func allowsBreak(before traits: ScalarTraits, isFollowedByDigit: @autoclosure () -> Bool) -> Bool {
    let next = traits.lineBreakClass
    if previous.isAlphanumeric, next.isAlphanumeric { return false }  // LB23, LB25, LB28: most pairs end here.
    if previous.isNewline { return !(previous == .carriageReturn && next == .lineFeed) }  // LB4, LB5
    if next.isNewline || next == .space || next == .zeroWidthSpace { return false }  // LB6, LB7
    if lastBeforeSpaces == .zeroWidthSpace { return true }  // LB8
    if endsInJoiner || (next.isMark && takesMarks) { return false }  // LB8a, LB9
    if holdsEvenAcrossSpaces(next) { return false }
    if previous == .space { return true }  // LB18
    if previous == .quotation || next == .quotation { return false }  // LB19
    if previous == .contingent || next == .contingent { return true }  // LB20
    if previous.isAffix, next == .openPunctuation, isFollowedByDigit() { return false }  // LB25
    return !holdsPunctuation(traits) && !holdsNumber(next) && !holdsSyllableOrEmoji(next)  // LB31
  }

  private func holdsEvenAcrossSpaces(_ next: LineBreakClass) -> Bool {
    if previous == .wordJoiner || previous == .glue || lastBeforeSpaces == .openPunctuation {  // LB11, LB12, LB14
      return true
    }
    return switch next {
    case .wordJoiner: true  // LB11
    case .glue: previous != .space && previous != .breakAfter && previous != .hyphen  // LB12a
    case .closePunctuation, .closeParenthesis, .exclamation, .infixSeparator, .slash: true  // LB13
    case .openPunctuation: lastBeforeSpaces == .quotation  // LB15
    case .nonstarter: lastBeforeSpaces.isClosing  // LB16
    case .breakBoth: lastBeforeSpaces == .breakBoth  // LB17
    default: false
    }
  }

  private func holdsPunctuation(_ traits: ScalarTraits) -> Bool {
    let next = traits.lineBreakClass
    return switch (previous, next) {
    case (_, .breakAfter), (_, .hyphen), (_, .nonstarter), (.breakBefore, _): true  // LB21
    case _ where endsInHebrewHyphen: true  // LB21a
    case (.slash, .hebrewLetter), (_, .inseparable): true  // LB21b, LB22
    case (.infixSeparator, _): next.isLetter  // LB29
    case (_, .openPunctuation): previous.isAlphanumeric && traits.width == .other  // LB30
    case (.closeParenthesis, _): next.isAlphanumeric && previousWidth == .other  // LB30
    default: false
    }
  }

  private func holdsNumber(_ next: LineBreakClass) -> Bool {
    if previous == .prefix && next.isIdeographOrHangul || previous.isIdeographOrHangul && next == .postfix {
      return true  // LB23a, LB27
    }
    if next == .numeric { return previous.isAffix || previous == .hyphen || number == .inside }  // LB25
    if next.isAffix { return previous.isLetter || number != .outside }  // LB24, LB25
    return previous.isAffix && next.isLetter  // LB24
  }

  private func holdsSyllableOrEmoji(_ next: LineBreakClass) -> Bool {
    switch previous {
    case .jamoL: next == .jamoL || next == .jamoV || next == .hangulLV || next == .hangulLVT  // LB26
    case .jamoV, .hangulLV: next == .jamoV || next == .jamoT  // LB26
    case .jamoT, .hangulLVT: next == .jamoT  // LB26
    case .regionalIndicator: next == .regionalIndicator && endsInHalfAFlag  // LB30a
    case .emojiBase: next == .emojiModifier  // LB30b
    default: false
    }
  }
}
