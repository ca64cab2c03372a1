#if os(Linux)
  import Foundation
  import Testing

  enum HarfBuzz {
    static let shaper = "/usr/bin/hb-shape"

    /// The width of each text at a font size of 1,000.
    static func widths(of texts: [String], font: String) throws -> [Double] {
      struct Glyph: Decodable { var ax: Double }
      let output = try run(
        shaper, "--output-format=json", "--font-size=1000000", "--text=\(texts.joined(separator: "\n"))", font)
      let lines = output.split(separator: UInt8(ascii: "\n"))
      try #require(lines.count == texts.count)
      return try lines.map { try JSONDecoder().decode([Glyph].self, from: $0).reduce(0) { $0 + $1.ax } / 1_000 }
    }
  }

  func run(_ program: String, _ arguments: String...) throws -> Data {
    let process = Process()
    let pipe = Pipe()
    process.executableURL = URL(fileURLWithPath: program)
    process.arguments = arguments
    process.environment = ["LC_ALL": "C.UTF-8"]
    process.standardOutput = pipe
    try process.run()
    let output = pipe.fileHandleForReading.readDataToEndOfFile()
    process.waitUntilExit()
    try #require(process.terminationStatus == 0)
    return output
  }
#endif
