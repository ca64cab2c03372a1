/// Returns, for each id, the position of the first id that equals it. From then on, that integer stands for the id.
///
/// - Complexity: O(*n*), with one hash for each id.
@inlinable
func firstOccurrences<ID: Hashable>(in ids: [ID]) -> [Int] {
  firstOccurrences(hashes: ids.map { $0.hashValue }) { ids[$0] == ids[$1] }
}

/// An open-addressed table of positions. Unlike a dictionary it copies no key, and is as fast for a type that the
/// compiler could not specialise.
@usableFromInline
func firstOccurrences(hashes: [Int], areEqual: (Int, Int) -> Bool) -> [Int] {
  var capacity = 1
  while capacity < 2 * hashes.count { capacity *= 2 }
  let vacant = -1
  var table = Array(repeating: vacant, count: capacity)
  return hashes.indices.map { position in
    var bucket = hashes[position] & (capacity - 1)
    while table[bucket] != vacant {
      let earlier = table[bucket]
      if hashes[earlier] == hashes[position], areEqual(earlier, position) { return earlier }
      bucket = (bucket + 1) & (capacity - 1)
    }
    table[bucket] = position
    return position
  }
}
