/// Some rows of a section, with their items and those that take their place.
struct ItemEdit {
  let rows: Range<Int>
  let removed: ItemPage
  let inserted: ItemPage
}

/// A stateful section's word that only some of its rows have changed.
@MainActor
struct EditNotice {
  let sender: AnyObject
  /// The signal's revision after the change.
  let revision: Int
  let makeEdit: (_ items: ItemPage) -> ItemEdit?

  /// The edit, if the section is the sender's own body and this change is the only one that it has missed.
  func edit(for section: AnySection) -> ItemEdit? {
    guard section.origins.count == 1, section.origins[0] as AnyObject === sender, section.revision == revision - 1,
      section.signals.first?.revision == revision
    else { return nil }
    return section.items.array.flatMap(makeEdit)
  }
}
