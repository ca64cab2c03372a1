extension CollectionExpectation where Subject == Screen {
  /// The audit finds no error, and unless `allowingWarnings` no warning. Findings with a code in `ignoring` do not
  /// count.
  public static func passesAudit(
    _ audit: Audit = Audit(), allowingWarnings: Bool = true, ignoring codes: Set<CollectionDiagnostic.Code> = []
  ) -> Self {
    Self { screen in
      let report = audit.run(on: screen)
      let findings = (allowingWarnings ? report.errors : report.findings)
        .filter { !codes.contains($0.code) }
      return findings.isEmpty ? nil : (["The audit fails."] + findings.map(\.description)).joined(separator: "\n")
    }
  }
}

extension CollectionExpectation where Subject == CollectionModel {
  /// The audit of the model's present sections finds no error, and unless `allowingWarnings` no warning. Findings with
  /// a code in `ignoring` do not count.
  public static func passesAudit(
    _ audit: Audit = Audit(), allowingWarnings: Bool = true, ignoring codes: Set<CollectionDiagnostic.Code> = []
  ) -> Self {
    Self { model in
      CollectionExpectation<Screen>.passesAudit(audit, allowingWarnings: allowingWarnings, ignoring: codes)
        .failure(for: Screen(model: model))
    }
  }
}
