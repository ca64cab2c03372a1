import Foundation

#if canImport(CoreGraphics)
  import CoreGraphics
#endif

/// The SVG shapes of one element, which images and pages share.
@MainActor
struct ElementDrawing {
  static let fontFamily: String = "Inter, -apple-system, system-ui, 'Helvetica Neue', Arial, sans-serif"

  let element: LayoutElement
  let details: ElementDetails
  private let model: CollectionModel
  private let theme: Theme
  /// The card of the element's section, if that is a grouped list.
  private let card: ListCard?

  init(_ element: LayoutElement, in model: CollectionModel, outline: LayoutOutline, theme: Theme) {
    self.element = element
    self.model = model
    self.theme = theme
    card = outline.cardAppearance(inSection: element.section).map {
      ListCard(
        cornerRadius: $0.cornerRadius.asLength, axis: model.configuration.scrollDirection,
        isMirrored: model.viewport.layoutDirection == .rightToLeft,
        rowCount: model.numberOfItems(inSection: element.section ?? 0))
    }
    details = model.details(of: element)
  }

  /// The box and its text, with the element at `rect`.
  func shapes(at rect: CGRect) -> [Markup] {
    if let nested = details.nested { return [box(at: rect)] + shapes(of: nested.makeModel(), inside: rect) }
    let block = TextBlock(for: element, details: details, in: model)
    let ink =
      block.isPlaceholder && appearance.color == nil ? .faintInk : fill.ink(preferring: appearance.textColor)
    let texts = block.lines.map { line in
      // A stated length keeps the line where the measurer put it, whatever font draws it.
      // Emoji would show the squeeze, so they are made small enough for the widest emoji font instead.
      let isEmoji = line.text.allSatisfy { $0.unicodeScalars.contains(where: \.properties.isEmojiPresentation) }
      let attributes: Markup.Attributes = [
        ("x", (rect.minX + line.frame.midX).printable), ("y", (rect.minY + line.baseline).printable),
        ("font-size", (line.font.size.asLength * (isEmoji ? 0.8 : 1)).printable), ("font-weight", line.font.weight.css),
        ("textLength", isEmoji ? nil : line.frame.width.printable), ("lengthAdjust", "spacingAndGlyphs"),
        ("letter-spacing", isEmoji ? nil : line.font.letterSpacing(of: line.text, width: line.frame.width)?.printable),
        ("unicode-bidi", "plaintext"),
        ("opacity", block.isPlaceholder ? "0.8" : nil),
      ]
      return Markup("text", attributes + theme.attributes(fill: ink), text: line.text)
    }
    return [box(at: rect)] + (block.overflows ? [clipping(texts, to: rect)] : texts)
  }

  /// The fill and the border. A border lies inside the frame, as a layer's does.
  func box(at rect: CGRect) -> Markup {
    if let card, let box = box(at: rect, on: card) { return box }
    let shortest = min(rect.width, rect.height)
    let border = appearance.borderWidth > 0 ? appearance.borderColor.map(Paint.init) : nil
    let edge = border ?? (element.category == .cell && appearance.color == nil ? .cellEdge : nil)
    let width = border == nil ? 0.5 : min(appearance.borderWidth, shortest / 2)
    let inset = border == nil ? 0 : width / 2
    let isDot = element.category == .anchored && appearance.color == nil && appearance.cornerRadius == 0
    let radius =
      (isDot && shortest <= 32 ? shortest / 2 : min(appearance.cornerRadius.asLength, shortest / 2)) - inset
    return Markup(
      "rect",
      rect.insetBy(dx: inset, dy: inset).svgAttributes + [("rx", radius > 0 ? radius.printable : nil)]
        + theme.attributes(fill: fill, stroke: edge) + [("stroke-width", edge == nil ? nil : width.printable)])
  }

  /// The card is rounded, and shows through its rows. Headers and footers have no fill unless they state one.
  private func box(at rect: CGRect, on card: ListCard) -> Markup? {
    if element.category == .decoration, element.kind == .listCard {
      let radius = min(card.cornerRadius, rect.width / 2, rect.height / 2)
      return Markup(
        "rect", rect.svgAttributes + [("rx", radius > 0 ? radius.printable : nil)] + theme.attributes(fill: fill))
    }
    guard element.category == .cell || (element.category == .boundary && !element.isPinned) else { return nil }
    guard let color = appearance.color, color != .white else {
      return Markup("rect", rect.svgAttributes + [("fill", "none")])
    }
    guard element.category == .cell, let path = card.path(ofRow: element.item, at: rect) else { return nil }
    return Markup("path", [("d", path)] + theme.attributes(fill: fill))
  }

  private func shapes(of inner: CollectionModel, inside rect: CGRect) -> [Markup] {
    let isMirrored = model.viewport.layoutDirection == .rightToLeft
    let left = rect.minX + (isMirrored ? appearance.padding.trailing : appearance.padding.leading).asLength
    let top = rect.minY + appearance.padding.top.asLength
    let outline = LayoutOutline(of: inner)
    let shapes = inner.visibleElements.backToFront.flatMap {
      ElementDrawing($0, in: inner, outline: outline, theme: theme).shapes(at: $0.frame.offsetBy(dx: left, dy: top))
    }
    return [clipping(shapes, to: rect)]
  }

  private func clipping(_ shapes: [Markup], to rect: CGRect) -> Markup {
    Markup("svg", rect.svgAttributes + [("viewBox", rect.numbers.joined(separator: " "))], shapes)
  }

  private var appearance: ElementAppearance { details.appearance ?? ElementAppearance() }

  private var fill: Paint {
    // White stands for the system's background, which is dark in dark mode.
    if let color = appearance.color { return color == .white ? .surface : Paint(color) }
    return switch element.category {
    case .cell: .cell
    case .boundary: .boundary
    case .anchored: min(element.frame.width, element.frame.height) <= 32 ? .badge : .boundary
    case .decoration: .decoration
    case .separator: .separator
    }
  }
}

extension TextFont.Weight {
  fileprivate var css: String? {
    self == .regular ? nil : Self.allCases.firstIndex(of: self).map { String(100 * ($0 + 1)) }
  }
}
