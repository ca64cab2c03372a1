import Foundation
import SectionalJSON

/// The `sections` command, for an executable of your own that knows your app's screens.
///
/// ```swift
/// SectionsCommand(name: "inbox-dump", screens: [Screen("inbox") { inboxSections() }]).main()
/// ```
@MainActor
public struct SectionsCommand {
  /// What `--version` prints.
  public static let version: String = "0.1.0"

  /// What help and messages call the command.
  public var name: String
  /// The screens that `--example` chooses from. If there is just one, it needs no naming.
  public var screens: [Screen]

  /// Creates a command that knows `screens` beside screen files.
  public init(name: String = "sections", screens: [Screen] = []) {
    self.name = name
    self.screens = screens
  }

  /// Runs with the arguments and the standard streams of the process, then ends it.
  public func main() -> Never {
    // A closed pipe then fails the write instead of ending the process, so the exit status stays the command's own.
    signal(SIGPIPE, SIG_IGN)
    exit(
      run(
        arguments: Array(CommandLine.arguments.dropFirst()),
        input: { try Data(reading: .standardInput, pastLimit: ScreenFileLimits.fileSize) },
        output: { try FileHandle.standardOutput.write(contentsOf: Data($0.utf8)) },
        error: { try? FileHandle.standardError.write(contentsOf: Data($0.utf8)) }))
  }

  /// Runs the command once.
  ///
  /// - Parameters:
  ///   - arguments: The verb, the files and the flags, without the command's own name.
  ///   - input: Reads the file that is called `-`.
  ///   - output: Takes the result.
  ///   - report: Takes messages.
  /// - Returns: The exit status: 0 when done, 1 when `check` found an error, and 2 for bad usage or bad input.
  public func run(
    arguments: [String], input: @escaping () throws -> Data = { Data() }, output: (String) throws -> Void,
    error report: (String) -> Void
  ) -> Int32 {
    let outcome: Outcome
    do {
      outcome = try self.outcome(of: arguments, input: input)
    } catch {
      report("\(name): \(error)\n")
      return 2
    }
    for message in outcome.messages { report("\(name): \(message.printable)\n") }
    do {
      if !outcome.text.isEmpty { try output(outcome.text.hasSuffix("\n") ? outcome.text : outcome.text + "\n") }
    } catch {
      guard error.systemCode != EPIPE else { return outcome.status }
      report("\(name): cannot write the result: \(error.systemReason)\n")
      return 2
    }
    return outcome.status
  }

  private func outcome(of words: [String], input: @escaping () throws -> Data) throws -> Outcome {
    let help = Help(command: name, example: screens.first?.name)
    guard let first = words.first else { throw CommandError("a command is missing\n\n\(help.overview)") }
    switch first {
    case "--version": return Outcome(text: Self.version)
    case "--help", "-h": return Outcome(text: help.overview)
    case "help":
      return Outcome(text: try words.dropFirst().first.map { help.page(try Verb(named: $0)) } ?? help.overview)
    default: break
    }
    let verb = try Verb(named: first)
    if words.prefix(while: { $0 != "--" }).contains(where: ["--help", "-h"].contains) {
      return Outcome(text: help.page(verb))
    }
    let arguments = try Arguments(words.dropFirst(), for: verb)
    let invocation = Invocation(arguments: arguments, examples: screens, input: input)
    return switch verb {
    case .dump: try invocation.dump()
    case .diff: try invocation.diff()
    case .check: try invocation.check()
    case .examples: try invocation.listExamples()
    }
  }
}
