import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

extension AuditedElements {
  /// What a line limit hides is not in a measurement, so truncation that was asked for is never found here.
  func checkText(_ list: inout FaultList) {
    for subject in subjects where !subject.details.texts.isEmpty {
      let element = subject.element
      // An element that waits to be measured, or that has no size, has another fault or none.
      guard !element.isEstimated, !element.frame.isEmpty || element.category != .cell else { continue }
      let texts = subject.details.shownTexts
      if let cut = ScrollAxis.allCases.lazy.compactMap({ cutOff(texts, in: subject, along: $0) }).first {
        list.add(.error, .textCutOff, at: element) { cut }
      } else if let needed = subject.details.neededSize?.height, needed > element.frame.height + pixel, !texts.isEmpty {
        list.add(.warning, .contentSqueezed, at: element) {
          (
            "\(element.title.asSentenceStart) asks for a height of \(needed.printable) pt and gets "
              + "\(element.frame.height.printable). Its text fits, but not all that is around it.",
            "Make the height estimated, or larger."
          )
        }
      }
    }
  }

  /// Text is cut off when it crosses the far edge of its element. Taking up the padding on that side hides nothing.
  private func cutOff(_ texts: [MeasuredText], in subject: Subject, along axis: ScrollAxis) -> FaultList.Explanation? {
    func length(of size: CGSize) -> CGFloat { axis == .vertical ? size.height : size.width }
    guard let longest = texts.max(by: { length(of: $0.measurement.size) < length(of: $1.measurement.size) }) else {
      return nil
    }
    let padding = subject.details.padding
    let room = subject.element.frame.length(axis) - (axis == .vertical ? padding.top : padding.leading)
    let needed =
      axis == .vertical && subject.details.stacks(texts) ? texts.totalHeight : length(of: longest.measurement.size)
    guard needed > room + pixel else { return nil }
    let lines = longest.measurement.lines.count
    let cause =
      "The text \(longest.text.excerpt) of \(subject.element.title) needs a \(axis.lengthName) of \(needed.printable) pt"
      + (lines > 1 ? " for \(lines) lines" : "") + ", and has \(max(0, room).printable)."
    let cure =
      subject.details.proposal?.sizes(axis) == true
      ? "Let its \(axis.lengthName) follow the text instead of stating one"
      : "Make its \(axis.lengthName) estimated\(subject.element.category == .cell ? ", and its group's too" : "")"
    return (cause, cure + (lines > 1 ? ", or set a line limit." : ", or make it larger."))
  }
}

extension ElementDetails {
  /// A sizing function may try a text at several widths. The last try is the one that shows.
  var shownTexts: [MeasuredText] {
    var seen: Set<[UInt8]> = []
    let last =
      texts.count == 1 ? texts : texts.reversed().filter { seen.insert(Array($0.text.utf8)).inserted }
    return last.reversed().filter { !$0.measurement.lines.isEmpty }
  }

  /// The stated padding, without what makes no sense.
  var padding: LayoutInsets {
    let stated = appearance?.padding ?? .zero
    return LayoutInsets(
      top: stated.top.asLength, leading: stated.leading.asLength, bottom: stated.bottom.asLength,
      trailing: stated.trailing.asLength)
  }

  /// Whether the texts stand one above the other: the element asks for the height of them all.
  func stacks(_ texts: [MeasuredText]) -> Bool {
    (neededSize?.height ?? 0) - padding.top - padding.bottom + 0.01 >= texts.totalHeight
  }
}

extension [MeasuredText] {
  var totalHeight: CGFloat { reduce(0) { $0 + $1.measurement.size.height } }
}

extension CGFloat {
  /// The number within what a length can be. NaN is 0.
  var asLength: CGFloat { self > 0 ? Swift.min(self, LayoutLimits.length) : 0 }
}
