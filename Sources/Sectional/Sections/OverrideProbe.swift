/// Tells a member that a ``ComposedSection`` declares itself from the default, which would build the body anew.
@MainActor
enum OverrideProbe {
  enum Member: String, CaseIterable {
    case id, numberOfElements
    case register = "register(in:)"
    case cell = "cell(at:in:)"
    case header = "header(at:in:)"
    case footer = "footer(at:in:)"
    case supplementaryView = "supplementaryView(ofKind:at:in:)"
    case layout = "layout(in:)"
    case rowSize = "size(forRow:in:)"
    case supplementarySize = "size(forSupplementaryOfKind:in:)"
    case select = "select(row:)"
  }

  private static var probed: (member: Member, type: Any.Type)?

  /// Makes `call`, which calls `member`, and returns whether the section declares that. The default does nothing.
  static func declares(_ member: Member, _ section: any BaseSection, call: () -> Void) -> Bool {
    let outer = probed
    defer { probed = outer }
    probed = (member, type(of: section))
    call()
    return probed != nil
  }

  static func intercepts(_ member: Member, of section: any BaseSection) -> Bool {
    guard let probe = probed, probe.member == member, probe.type == type(of: section) else { return false }
    probed = nil
    return true
  }
}
