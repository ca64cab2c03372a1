#if canImport(SwiftUI)
  import SectionalComponents
  import SwiftUI

  extension Font.Weight {
    init(_ weight: TextFont.Weight) {
      switch weight {
      case .ultraLight: self = .ultraLight
      case .thin: self = .thin
      case .light: self = .light
      case .regular: self = .regular
      case .medium: self = .medium
      case .semibold: self = .semibold
      case .bold: self = .bold
      case .heavy: self = .heavy
      case .black: self = .black
      }
    }
  }

  extension Text.TruncationMode {
    init(_ truncation: TextTruncation) {
      switch truncation {
      case .head: self = .head
      case .middle: self = .middle
      case .tail: self = .tail
      }
    }
  }
#endif
