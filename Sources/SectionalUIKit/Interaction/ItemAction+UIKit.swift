#if canImport(UIKit)
  import Sectional
  import UIKit

  extension UIContextMenuConfiguration {
    /// `nil` for no actions, so that no empty menu opens.
    static func make(_ actions: [ItemAction]) -> UIContextMenuConfiguration? {
      guard !actions.isEmpty else { return nil }
      let entries = actions.map { action in
        UIAction(title: action.title, image: action.image, attributes: action.isDestructive ? .destructive : []) { _ in
          action.perform()
        }
      }
      return UIContextMenuConfiguration(identifier: nil, previewProvider: nil) { _ in UIMenu(children: entries) }
    }
  }

  extension UISwipeActionsConfiguration {
    /// `nil` for no actions, so that the row does not slide.
    static func make(_ actions: [ItemAction]) -> UISwipeActionsConfiguration? {
      guard !actions.isEmpty else { return nil }
      let buttons = actions.map { action in
        let style: UIContextualAction.Style = action.isDestructive ? .destructive : .normal
        let button = UIContextualAction(style: style, title: action.title) { _, _, finish in
          action.perform()
          finish(true)
        }
        button.image = action.image
        return button
      }
      return UISwipeActionsConfiguration(actions: buttons)
    }
  }

  extension ItemAction {
    fileprivate var image: UIImage? { systemImage.flatMap { UIImage(systemName: $0) } }
  }
#endif
