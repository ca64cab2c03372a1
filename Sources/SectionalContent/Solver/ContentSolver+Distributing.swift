// Shares out a stack's length along its axis.
extension ContentSolver {
  /// Returns the length that the children take.
  func distribute(in index: Int, along axis: Axis) -> Double {
    let extents = extents(on: axis)
    let arrangement = slots[index].arrangement
    let gapCount = Double(slots[index].childCount - 1)
    let room = extents[index].innerLength - gapCount * arrangement.spacing
    var spare = room
    for child in children(of: index) {
      extents[child].length = extents[child].natural
      spare -= extents[child].natural
    }

    var gap = arrangement.spacing
    var pitch = -Double.infinity
    switch arrangement.distribution {
    case .fillEqually: spare = shareEqually(room, in: index, extents)
    case .equalSpacing where spare > 0 && gapCount > 0: gap += spare / gapCount
    case .equalCentering where spare > 0 && gapCount > 0:
      pitch = distanceBetweenCentres(in: index, spare: spare, extents)
    case .fill, .equalSpacing, .equalCentering: spare = absorb(spare, in: index, extents)
    }

    var origin = extents[index].startPadding
    var previous: Double?
    for child in children(of: index) {
      let length = extents[child].length
      if let previous { origin += max(previous + gap, pitch + (previous - length) / 2) }
      extents[child].origin = origin
      previous = length
      if axis == .vertical, slots[child].aspectRatio > 0 { deriveWidth(of: child) }
    }
    return extents[index].innerLength - spare
  }

  /// Stretches or squeezes children in the order of their priorities, and returns what none of them could take.
  private func absorb(_ spare: Double, in index: Int, _ extents: UnsafeMutableBufferPointer<Extent>) -> Double {
    guard spare != 0 else { return 0 }
    var rest = spare
    func priority(_ child: Int) -> Double { spare > 0 ? extents[child].hugging : extents[child].resistance }
    func offerRest(to child: Int) -> Bool {
      let wanted = extents[child].length + rest
      extents[child].length = extents[child].clamped(wanted)
      rest = wanted - extents[child].length
      return rest == 0
    }
    // One child nearly always takes it all, which needs no sorting.
    var weakest = index + 1
    for child in children(of: index) where priority(child) < priority(weakest) { weakest = child }
    if offerRest(to: weakest) { return 0 }
    for child in children(of: index).sorted(by: { (priority($0), $0) < (priority($1), $1) }) where offerRest(to: child)
    {
      break
    }
    return rest
  }

  /// Gives all children one length, as far as their bounds allow, and returns what is left.
  private func shareEqually(_ room: Double, in index: Int, _ extents: UnsafeMutableBufferPointer<Extent>) -> Double {
    func spare(at share: Double) -> Double { children(of: index).reduce(room) { $0 - extents[$1].clamped(share) } }
    var share = room / Double(slots[index].childCount)
    if abs(spare(at: share)) > 1e-9 {
      // Some are held by their bounds. The total grows with the share, so halving finds the one that fills the room.
      var enough = max(room, 0)
      share = 0
      for _ in 0..<56 {
        let middle = (share + enough) / 2
        if spare(at: middle) >= 0 { share = middle } else { enough = middle }
      }
    }
    for child in children(of: index) { extents[child].length = extents[child].clamped(share) }
    return spare(at: share)
  }

  /// The distance that uses up `spare`. Neighbours that are too long for it keep the least spacing instead.
  private func distanceBetweenCentres(
    in index: Int, spare: Double, _ extents: UnsafeMutableBufferPointer<Extent>
  ) -> Double {
    let spacing = slots[index].arrangement.spacing
    let least = zip(children(of: index), children(of: index).dropFirst())
      .map { (extents[$0].length + extents[$1].length) / 2 + spacing }.sorted()
    var total = spare
    var sharers = 0.0
    for distance in least {
      guard sharers == 0 || distance < total / sharers else { break }
      total += distance
      sharers += 1
    }
    return total / sharers
  }
}
