import Foundation

/// The most memory that the process has held.
enum PeakMemory {
  #if os(Linux)
    static var bytes: Int {
      let status = (try? String(contentsOfFile: "/proc/self/status", encoding: .utf8)) ?? ""
      let line = status.split(separator: "\n").first { $0.hasPrefix("VmHWM") }
      return 1024 * (line.flatMap { Int($0.filter(\.isNumber)) } ?? 0)
    }

    /// Lowers the peak to what is in use now, so that an earlier, higher one hides nothing.
    static func reset() {
      typealias Trim = @convention(c) (Int) -> Int32
      // Swift does not import `malloc_trim`. Without it, freed memory would be used again and not be counted.
      if let trim = dlsym(nil, "malloc_trim") { _ = unsafeBitCast(trim, to: Trim.self)(0) }
      FileHandle(forWritingAtPath: "/proc/self/clear_refs")?.write(Data("5".utf8))
    }
  #else
    static var bytes: Int {
      var usage = rusage()
      getrusage(RUSAGE_SELF, &usage)
      return usage.ru_maxrss
    }

    /// Only Linux can lower the peak, so here the figure is what an operation adds to all that came before it.
    static func reset() {}
  #endif
}
