/// Neighbouring elements, sections or items, that share a fate.
///
/// The slots of a list interleave its old and its new order, and a move has one at each end. Whichever edits have
/// been made so far, the list at that moment is the slots that are present.
struct Slot {
  enum Role {
    case kept, deleted, inserted, movedOut, movedIn
  }

  let role: Role
  /// The old indices of a slot that is deleted or moved out, and the new indices of any other.
  let elements: Range<Int>
  /// The index of the matched run, unless the slot is deleted or inserted.
  let run: Int

  /// Returns whether the slot is part of the list before its own edit is made, or after.
  func isPresent(edited: Bool) -> Bool {
    switch role {
    case .kept: true
    case .deleted, .movedOut: !edited
    case .inserted, .movedIn: edited
    }
  }
}

extension [Slot] {
  /// Appends the slots of one list.
  ///
  /// `arrivals` are the runs that end up in the list, kept or moved, in new order. `departures` are those that move
  /// away from their place in it, in old order. Both are indices into `runs`.
  mutating func appendList(
    oldCount: Int, newCount: Int, arrivals: Range<Int>, departures: ArraySlice<Int>, runs: [MatchedRun], isKept: [Bool]
  ) {
    var departure = departures.startIndex
    var old = 0
    var new = 0

    func appendGap(_ role: Slot.Role, _ elements: Range<Int>) {
      if !elements.isEmpty { append(Slot(role: role, elements: elements, run: -1)) }
    }

    func appendOldSlots(upTo end: Int) {
      while departure < departures.endIndex, runs[departures[departure]].oldStart < end {
        let elements = runs[departures[departure]].oldItems
        appendGap(.deleted, old..<elements.lowerBound)
        append(Slot(role: .movedOut, elements: elements, run: departures[departure]))
        old = elements.upperBound
        departure += 1
      }
      appendGap(.deleted, old..<end)
    }

    for index in arrivals {
      let run = runs[index]
      appendGap(.inserted, new..<run.newStart)
      if isKept[index] {
        appendOldSlots(upTo: run.oldStart)
        old = run.oldItems.upperBound
      }
      append(Slot(role: isKept[index] ? .kept : .movedIn, elements: run.newItems, run: index))
      new = run.newItems.upperBound
    }
    appendGap(.inserted, new..<newCount)
    appendOldSlots(upTo: oldCount)
  }
}
