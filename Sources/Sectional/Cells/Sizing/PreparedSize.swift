/// The size of a content cell that is not selected, worked out before the layout asks for it.
struct PreparedSize: Sendable {
  let cellType: ObjectIdentifier
  let proposal: ContentProposal
  let measurement: ContentMeasurement
}
