import Foundation
import SectionalComponents

/// A card of the carousel.
final class FeatureCell: CollectionCell, ContentCell {
  static func content(for article: Article, in context: SizingContext) -> some CellContent {
    CellColumn(spacing: 4) {
      CellImage(article.title).aspectRatio(16 / 9).color(.systemFill).cornerRadius(14)
      CellText(article.topic, font: .footnote.weight(.semibold)).textColor(.tint).padding(LayoutInsets(top: 4))
      CellText(article.title, font: .title3.weight(.semibold)).id("title")
      CellSpacer()
    }
    .accessibilityGroup()
  }
}

/// A row that opens to show its summary.
final class ArticleCell: CollectionCell, ContentCell {
  struct Save: Hashable {}

  static func content(for article: Article, in context: SizingContext) -> some CellContent {
    CellRow(spacing: 12, alignment: article.isOpen ? .top : .center) {
      if !context.textSize.isAccessibilitySize {
        CellImage(article.title).size(width: 64, height: 64).color(.systemFill).cornerRadius(10)
      }
      CellColumn(spacing: 2) {
        CellText(article.title, font: .headline).id("title")
        CellText("\(article.topic) · \(article.readingTime)", font: .footnote).textColor(.secondaryLabel)
        if article.isOpen { CellText(article.summary, font: .subheadline).padding(LayoutInsets(top: 6)).id("summary") }
      }
      CellButton(action: Save()) {
        CellImage(symbol: article.isSaved ? "bookmark.fill" : "bookmark").tint(.tint).size(width: 20, height: 20)
      }
      .size(width: 44, height: 44).accessibilityLabel(article.isSaved ? "Unsave" : "Save").id("save")
    }
    .padding(LayoutInsets(top: 12, leading: 16, bottom: 12, trailing: 4)).accessibilityGroup()
  }
}

final class ArticlePreview: CollectionReusableView, ContentSupplementary {
  static func content(for article: Article, in context: SizingContext) -> some CellContent {
    CellColumn(spacing: 8) {
      CellText(article.title, font: .title2.weight(.bold))
      CellText(article.summary)
    }
    .padding(20).color(.systemBackground)
  }
}

final class TopicHeader: CollectionReusableView, ContentSupplementary, SectionHeader {
  static func content(for title: String, in context: SizingContext) -> some CellContent {
    CellText(title, font: .title2.weight(.bold)).accessibilityTraits(.header)
      .padding(LayoutInsets(top: 20, leading: 16, bottom: 4, trailing: 16))
  }
}
