import Foundation
import Sectional
import Testing

#if canImport(UIKit)
  @testable import UIKit
#endif

/// An entry of a menu, as the reader sees it.
struct MenuEntry: Equatable {
  let title: String
  var children: [MenuEntry] = []
}

// What the reader does and sees. Headless that is a call of the model, and in an app it goes through the views alone.
extension Stage {
  #if canImport(UIKit)
    func tap(at point: CGPoint) {
      Finger(at: point, in: view.collectionView).lift()
      rest()
    }

    /// Replaces a field's text. A newline at the end presses the return key.
    func type(_ text: String, intoPart id: String, at indexPath: IndexPath, in kind: ElementKind = .cell) throws {
      try tap(part: id, at: indexPath, in: kind)
      let field = try #require(window.firstResponder as? UITextField)
      field.text = ""
      field.enter(text.trimmingCharacters(in: .newlines))
      if text.hasSuffix("\n") { field.hitReturn() }
      rest()
    }

    func showKeyboard(height: CGFloat) {
      window.showKeyboard(height: height)
      rest()
    }

    func turnDark() async {
      window.traits = UITraitCollection(displayScale: 3, style: .dark)
      await nextTurn()
    }

    func pull() async {
      view.collectionView.pullToRefresh()
      await nextTurn()
    }

    var showsRefreshing: Bool { view.collectionView.refreshControl?.isRefreshing == true }
    var indexTitles: [String] { view.collectionView.indexTitles }

    func jump(toIndexTitle title: String) { view.collectionView.jump(toIndexTitle: title) }

    func menu(at indexPath: IndexPath) -> (entries: [MenuEntry], preview: CollectionReusableView?) {
      func entry(_ element: UIMenuElement) -> MenuEntry {
        MenuEntry(title: element.title, children: (element as? UIMenu)?.children.map(entry) ?? [])
      }
      let collection = view.collectionView
      let menu = collection.delegate?.collectionView(
        collection, contextMenuConfigurationForItemsAt: [indexPath], point: .zero)
      let preview = menu?.previewProvider?()
      #expect(preview?.preferredContentSize == preview?.view.frame.size)
      return (menu?.actionProvider?([])?.children.map(entry) ?? [], preview?.view as? CollectionReusableView)
    }
  #else
    func tap(at point: CGPoint) { model.tap(at: point) }

    /// Replaces a field's text. A newline at the end presses the return key.
    func type(_ text: String, intoPart id: String, at indexPath: IndexPath, in kind: ElementKind = .cell) throws {
      model.type(text, intoPart: id, at: indexPath, in: kind)
    }

    func showKeyboard(height: CGFloat) { model.keyboardHeight = height }
    func turnDark() async { model.traits.isDarkMode = true }

    func pull() async {
      Task { await model.refresh() }
      await Task {}.value
    }

    var showsRefreshing: Bool { model.isRefreshing }
    var indexTitles: [String] { model.indexTitles.map(\.title) }

    func jump(toIndexTitle title: String) {
      if let entry = model.indexTitles.first(where: { $0.title == title }) { model.scrollToItem(at: entry.indexPath) }
    }

    func menu(at indexPath: IndexPath) -> (entries: [MenuEntry], preview: CollectionReusableView?) {
      func entry(_ action: ItemAction) -> MenuEntry {
        MenuEntry(title: action.title, children: action.children.map(entry))
      }
      return (model.contextMenu(at: indexPath).map(entry), model.contextMenuPreview(at: indexPath))
    }
  #endif

  func tap(part id: String, at indexPath: IndexPath, in kind: ElementKind = .cell) throws {
    let frame = try #require(model.frame(ofPart: id, at: indexPath, in: kind))
    tap(at: CGPoint(x: frame.midX, y: frame.midY))
  }
}
