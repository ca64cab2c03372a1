#if canImport(UIKit)
  import Sectional
  import UIKit

  extension UICollectionReusableView {
    private static let statedSizeIdentifier: String = "Sectional.statedSize"

    /// Puts a stated size where Auto Layout finds it, and returns whether it is news.
    ///
    /// The priority is just short of required, so that it cannot conflict with the frame that UIKit sets.
    @discardableResult
    func constrain(to size: StatedSize) -> Bool {
      let view = (self as? UICollectionViewCell)?.contentView ?? self
      let wanted = [(view.widthAnchor, size.width), (view.heightAnchor, size.height)].compactMap { anchor, length in
        length.map {
          size.isMinimum ? anchor.constraint(greaterThanOrEqualToConstant: $0) : anchor.constraint(equalToConstant: $0)
        }
      }
      let old = view.constraints.filter { $0.identifier == Self.statedSizeIdentifier }
      if old.count == wanted.count, wanted.allSatisfy({ new in old.contains { $0.matches(new) } }) { return false }
      NSLayoutConstraint.deactivate(old)
      for constraint in wanted {
        constraint.identifier = Self.statedSizeIdentifier
        constraint.priority = UILayoutPriority(999)
      }
      NSLayoutConstraint.activate(wanted)
      return true
    }
  }

  extension NSLayoutConstraint {
    fileprivate func matches(_ other: NSLayoutConstraint) -> Bool {
      firstAttribute == other.firstAttribute && relation == other.relation && abs(constant - other.constant) < 1e-6
    }
  }
#endif
