#if canImport(UIKit)
  @_exported import UIKit
#elseif canImport(AppKit)
  @_exported import AppKit
#else
  import Foundation

  // UIKit and AppKit declare these members, so they are only added where neither exists.
  extension IndexPath {
    /// Creates the index path of an item in a section.
    public init(item: Int, section: Int) { self = IndexPath(index: section).appending(item) }

    /// The index of the section: the first of two indices.
    public var section: Int {
      get { self[0] }
      set { self[0] = newValue }
    }

    /// The index of the item in its section: the second of two indices.
    public var item: Int {
      get { self[1] }
      set { self[1] = newValue }
    }
  }
#endif
