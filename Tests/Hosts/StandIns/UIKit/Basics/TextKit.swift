// Lines break anywhere, each UTF-16 code unit is one glyph, and nothing is kerned.

public enum NSLineBreakMode: Int, Sendable {
  case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingTail, byTruncatingMiddle
}

open class NSTextContainer: NSObject {
  open var size: CGSize
  open var lineFragmentPadding: CGFloat = 5
  open var maximumNumberOfLines = 0
  open var lineBreakMode = NSLineBreakMode.byWordWrapping

  public init(size: CGSize) { self.size = size }
}

open class NSTextAttachment: NSObject {
  open var bounds = CGRect.zero
}

open class NSTextStorage: NSObject {
  private(set) var sizes: [CGSize] = []

  open func append(_ attrString: NSAttributedString) {
    sizes += attrString.string.utf16.enumerated().map { index, unit in
      let attributes = attrString.attributes(at: index, effectiveRange: nil)
      if let attachment = attributes[.attachment] as? NSTextAttachment { return attachment.bounds.size }
      return (attributes[.font] as? UIFont).map { CGSize(width: $0.advance(of: unit), height: $0.lineHeight) } ?? .zero
    }
  }

  open func addLayoutManager(_ aLayoutManager: NSLayoutManager) { aLayoutManager.storage = self }
}

open class NSLayoutManager: NSObject {
  open var usesFontLeading = true
  weak var storage: NSTextStorage?
  private var container = NSTextContainer(size: .zero)
  private var sizes: [CGSize] { storage?.sizes ?? [] }

  open func addTextContainer(_ container: NSTextContainer) { self.container = container }

  open func glyphRange(for container: NSTextContainer) -> NSRange { NSRange(sizes.indices) }

  open func glyphRange(forCharacterRange charRange: NSRange, actualCharacterRange: NSRangePointer?) -> NSRange {
    charRange
  }

  open func characterRange(forGlyphRange glyphRange: NSRange, actualGlyphRange: NSRangePointer?) -> NSRange {
    glyphRange
  }

  open func truncatedGlyphRange(inLineFragmentForGlyphAt glyphIndex: Int) -> NSRange {
    guard let line = lines.first(where: { $0.contains(glyphIndex) }), line.count > capacity(from: line.lowerBound)
    else { return NSRange(location: NSNotFound, length: 0) }
    let capacity = capacity(from: line.lowerBound)
    let kept = [.byTruncatingHead: 0, .byTruncatingMiddle: (capacity - 1) / 2][container.lineBreakMode] ?? capacity - 1
    return NSRange(location: line.lowerBound + kept, length: line.count - capacity + 1)
  }

  /// Only for glyphs of one line.
  open func boundingRect(forGlyphRange glyphRange: NSRange, in container: NSTextContainer) -> CGRect {
    guard let (line, used) = fragments.first(where: { $0.line.contains(glyphRange.location) }) else { return .zero }
    return CGRect(
      x: width(of: line.lowerBound..<glyphRange.location) + container.lineFragmentPadding, y: used.minY,
      width: width(of: glyphRange.location..<glyphRange.upperBound), height: used.height)
  }

  open func enumerateLineFragments(
    forGlyphRange glyphRange: NSRange,
    using block: @escaping (CGRect, CGRect, NSTextContainer, NSRange, UnsafeMutablePointer<ObjCBool>) -> Void
  ) {
    var stop = ObjCBool(false)
    for (line, used) in fragments { block(used, used, container, NSRange(line), &stop) }
  }

  private func width(of glyphs: Range<Int>) -> CGFloat { sizes[glyphs].reduce(0) { $0 + $1.width } }

  private func capacity(from start: Int) -> Int {
    var room = container.size.width - 2 * container.lineFragmentPadding + 1e-9
    let fitting = sizes[start...].prefix { size in
      room -= size.width
      return room >= 0
    }
    return max(1, fitting.count)
  }

  /// The last line that is allowed holds all the rest.
  private var lines: [Range<Int>] {
    var lines = [Range<Int>]()
    while case let start = lines.last?.upperBound ?? 0, start < sizes.count {
      lines.append(
        start..<(lines.count + 1 == container.maximumNumberOfLines ? sizes.count : start + capacity(from: start)))
    }
    return lines
  }

  private var fragments: [(line: Range<Int>, used: CGRect)] {
    var top = CGFloat.zero
    return lines.map { line in
      let shown = line.prefix(capacity(from: line.lowerBound))
      let height = sizes[shown].map(\.height).max() ?? 0
      defer { top += height }
      return (line, CGRect(x: 0, y: top, width: width(of: shown) + 2 * container.lineFragmentPadding, height: height))
    }
  }
}
