/// Something that should hold for a model, a screen or the plan of an update.
///
/// Add your own as static members in an extension, so that they too can be written with a leading dot.
@MainActor
public struct CollectionExpectation<Subject> {
  private let check: @MainActor (Subject) -> String?

  /// Creates an expectation from a closure that returns what is wrong, or `nil` if it holds.
  public init(_ check: @escaping @MainActor (Subject) -> String?) { self.check = check }

  /// What is wrong with a subject, or `nil` if the expectation holds. Nothing is reported to a test.
  public func failure(for subject: Subject) -> String? { check(subject) }
}

/// What expectations can be put on: a model, a screen and the plan of an update.
@MainActor
public protocol ExpectationSubject {}

extension CollectionModel: ExpectationSubject {}
extension Screen: ExpectationSubject {}
extension UpdatePlan: ExpectationSubject {}

extension ExpectationSubject {
  /// Fails the running test, in Swift Testing or XCTest, at the caller's line for each expectation that does not hold.
  ///
  /// Returns whether all of them hold.
  @discardableResult
  public func expect(
    _ expectations: CollectionExpectation<Self>..., fileID: StaticString = #fileID, filePath: StaticString = #filePath,
    line: UInt = #line, column: UInt = #column
  ) -> Bool {
    let site = CallSite(fileID: fileID, filePath: filePath, line: line, column: column)
    let failures = expectations.compactMap { $0.failure(for: self) }
    for failure in failures { site.fail(failure) }
    return failures.isEmpty
  }
}
