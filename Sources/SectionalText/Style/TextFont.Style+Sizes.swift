import Foundation

// The sizes and leadings are those of Apple's Human Interface Guidelines, one for each text size.
extension TextFont.Style {
  func pointSize(at textSize: TextSize) -> CGFloat { CGFloat(pointSizes[textSize.rank]) }

  /// The factor of `UIFontMetrics`, which is the ratio of leadings and not of sizes.
  func metricsScale(at textSize: TextSize) -> CGFloat {
    CGFloat(metricsLeading(at: textSize)) / CGFloat(leadings[TextSize.large.rank])
  }

  /// The distance between baselines. Between two of the style's sizes it is interpolated, and past them in proportion.
  func leading(atPointSize size: CGFloat) -> CGFloat {
    let sizes = pointSizes
    let leadings = leadings
    let last = TextSize.accessibility5.rank
    let above = (0..<last).first { CGFloat(sizes[$0]) >= size } ?? last
    let upperSize = CGFloat(sizes[above])
    let upperLeading = CGFloat(leadings[above])
    guard above > 0, size <= upperSize else { return size * upperLeading / upperSize }
    let slope = (upperLeading - CGFloat(leadings[above - 1])) / (upperSize - CGFloat(sizes[above - 1]))
    return upperLeading - (upperSize - size) * slope
  }

  /// In eight places `UIFontMetrics` was recorded to use less than the published leading.
  private func metricsLeading(at textSize: TextSize) -> UInt8 {
    switch (name, textSize) {
    case (.title1, .xLarge): 36
    case (.title1, .xxLarge): 38
    case (.title1, .accessibility4): 61
    case (.headline, .accessibility4): 51
    case (.subheadline, .xxxLarge): 26
    case (.subheadline, .accessibility2): 36
    case (.caption1, .accessibility1): 27
    case (.caption2, .accessibility2): 29
    default: leadings[textSize.rank]
    }
  }

  private var pointSizes: [UInt8] {
    switch name {
    case .largeTitle: [31, 32, 33, 34, 36, 38, 40, 44, 48, 52, 56, 60]
    case .title1: [25, 26, 27, 28, 30, 32, 34, 38, 43, 48, 53, 58]
    case .title2: [19, 20, 21, 22, 24, 26, 28, 34, 39, 44, 50, 56]
    case .title3: [17, 18, 19, 20, 22, 24, 26, 31, 37, 43, 49, 55]
    case .headline, .body: [14, 15, 16, 17, 19, 21, 23, 28, 33, 40, 47, 53]
    case .callout: [13, 14, 15, 16, 18, 20, 22, 26, 32, 38, 44, 51]
    case .subheadline: [12, 13, 14, 15, 17, 19, 21, 25, 30, 36, 42, 49]
    case .footnote: [12, 12, 12, 13, 15, 17, 19, 23, 27, 33, 38, 44]
    case .caption1: [11, 11, 11, 12, 14, 16, 18, 22, 26, 32, 37, 43]
    case .caption2: [11, 11, 11, 11, 13, 15, 17, 20, 24, 29, 34, 40]
    }
  }

  private var leadings: [UInt8] {
    switch name {
    case .largeTitle: [38, 39, 40, 41, 43, 46, 48, 52, 57, 61, 66, 70]
    case .title1: [31, 32, 33, 34, 37, 39, 41, 46, 51, 57, 62, 68]
    case .title2: [24, 25, 26, 28, 30, 32, 34, 41, 47, 52, 59, 66]
    case .title3: [22, 23, 24, 25, 28, 30, 32, 38, 44, 51, 58, 65]
    case .headline, .body: [19, 20, 21, 22, 24, 26, 29, 34, 40, 48, 56, 62]
    case .callout: [18, 19, 20, 21, 23, 25, 28, 32, 39, 46, 52, 60]
    case .subheadline: [16, 18, 19, 20, 22, 24, 28, 31, 37, 43, 50, 58]
    case .footnote: [16, 16, 16, 18, 20, 22, 24, 29, 33, 40, 46, 52]
    case .caption1: [13, 13, 13, 16, 19, 21, 23, 28, 32, 39, 44, 51]
    case .caption2: [13, 13, 13, 13, 18, 20, 22, 25, 30, 35, 41, 48]
    }
  }
}
