#if canImport(SwiftUI)
  import SectionalComponents
  import SwiftUI

  /// The columns of an aligned form. Its subviews come in threes: a label with its spacing, a field and a divider.
  struct FormLayout: Layout {
    private struct Row {
      let label: LayoutSubview
      let field: LayoutSubview
      let divider: LayoutSubview
    }

    let style: AlignedFormStyle

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
      let (width, frames) = solve(rows(of: subviews), width: proposal.width?.asRoom)
      return CGSize(
        width: proposal.width == .infinity ? .infinity : width, height: frames.reduce(0) { $0 + $1.label.height })
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
      let rows = rows(of: subviews)
      let (width, frames) = solve(rows, width: proposal.width?.asRoom)
      var top = bounds.minY
      for (row, frames) in zip(rows, frames) {
        row.label.place(in: frames.label.offsetBy(dx: bounds.minX, dy: top), anchor: .leading)
        row.field.place(in: frames.field.offsetBy(dx: bounds.minX, dy: top), anchor: .leading)
        top += frames.label.height
        row.divider.place(
          at: CGPoint(x: bounds.minX, y: top), anchor: .bottomLeading,
          proposal: ProposedViewSize(width: width, height: nil))
      }
    }

    private func rows(of subviews: Subviews) -> [Row] {
      stride(from: 0, to: subviews.count - 2, by: 3).map {
        Row(label: subviews[$0], field: subviews[$0 + 1], divider: subviews[$0 + 2])
      }
    }

    private func solve(_ rows: [Row], width offered: CGFloat?) -> (width: CGFloat, frames: [FormRowFrames]) {
      func widest(_ subviews: [LayoutSubview]) -> CGFloat {
        subviews.reduce(0) { max($0, $1.sizeThatFits(.unspecified).width) }
      }
      func height(of subview: LayoutSubview, width: CGFloat) -> CGFloat {
        subview.sizeThatFits(ProposedViewSize(width: width, height: nil)).height
      }
      let labels = widest(rows.map(\.label))
      let width = offered ?? labels + max(style.minimumFieldWidth, widest(rows.map(\.field)))
      // The slack keeps the widest label on one line when subtracting and adding the spacing has lost a bit.
      let column = style.labelColumnWidth(widestLabel: labels - style.labelSpacing + 1e-9, rowWidth: width)
      let frames = rows.map { row in
        let height = max(height(of: row.label, width: column), height(of: row.field, width: width - column))
        // SwiftUI mirrors a custom layout by itself.
        return FormRowFrames(
          rowSize: CGSize(width: width, height: height), labelColumnWidth: column, direction: .leftToRight)
      }
      return (width, frames)
    }
  }
#endif
