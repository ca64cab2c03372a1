/// Everything that one call into a model leads to, through closures that call the model again.
///
/// It counts the calls that lead to further ones, so it also ends a chain in which each leads to many. One closure may
/// still make any number of calls.
final class CallbackChain {
  /// One call.
  struct Link {
    /// `nil` until the first call has led to another.
    private var chain: CallbackChain?
    private var depth: Int = 0
    private var hasSuccessor: Bool = false

    /// Whether the chain was found to be endless while this call waited.
    var isCut: Bool { depth > 1 && chain?.isCut == true }

    /// The link of a call that this one leads to; `nil` if the chain is past its limit.
    mutating func makeSuccessor() -> Link? {
      let chain = self.chain ?? CallbackChain()
      self.chain = chain
      if depth > 1, !hasSuccessor { chain.length += 1 }
      hasSuccessor = true
      var next = Link()
      next.chain = chain
      next.depth = depth + 1
      return next.isCut ? nil : next
    }
  }

  static let limit: Int = 1_000

  private var length: Int = 2

  private var isCut: Bool { length >= Self.limit }
}
