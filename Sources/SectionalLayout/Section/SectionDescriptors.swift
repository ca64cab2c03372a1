/// What a section was made from. It is an object so that copying a section retains one reference and not a dozen.
final class SectionDescriptors: Sendable {
  let given: LayoutSection
  let repaired: LayoutSection
  let faults: FaultLog

  init(given: LayoutSection, repaired: LayoutSection, faults: FaultLog) {
    self.given = given
    self.repaired = repaired
    self.faults = faults
  }
}
