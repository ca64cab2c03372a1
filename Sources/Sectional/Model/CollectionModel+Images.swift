#if canImport(UIKit)
  import UIKit

  extension CollectionModel {
    /// Fetches the picture of each `CellImage(url:)` that comes on screen, here and in nested collections.
    ///
    /// It gets the URL and the size in pixels at which the picture shows. Its task is cancelled when the cell leaves
    /// the screen or shows another URL, and a result that comes after that is dropped. Nothing is cached, and without a
    /// loader nothing loads.
    public var imageLoader: (@MainActor (_ url: URL, _ pixelSize: CGSize) async throws -> UIImage?)? {
      get { settings.imageLoader }
      set { changeSettings { $0.imageLoader = newValue } }
    }

    /// The images of these elements that an app cannot show, each once in a section.
    func imageDiagnostics(of elements: [LayoutElement]) -> [CollectionDiagnostic] {
      guard !(surface is HeadlessSurface) else { return [] }
      var found = [CollectionDiagnostic]()
      for element in elements {
        guard let solved = parts(of: element) else { continue }
        for (index, part) in solved.parts.enumerated() {
          guard case .image(let source, _) = part.payload, let (cause, cure) = fault(of: source),
            !found.contains(where: { $0.section == element.section && $0.cause == cause })
          else { continue }
          found.append(
            CollectionDiagnostic(
              code: .missingImage, severity: .warning, section: element.section,
              path: element.pathOfParts + solved.path(ofPart: index), cause: cause, cure: cure))
        }
      }
      return found
    }

    private func fault(of source: CellImage.Source) -> (cause: String, cure: String)? {
      switch source {
      case .url(.some) where imageLoader == nil:
        ("The image has a URL, and nothing loads it.", "Set the model's `imageLoader`.")
      case .asset(let name) where source.bundledImage == nil:
        ("The app has no image named \"\(name)\".", "Add it to the main bundle's assets.")
      case .symbol(let name) where source.bundledImage == nil:
        ("This system has no symbol named \"\(name)\".", "Check its spelling and the release that introduced it.")
      default: nil
      }
    }
  }
#else
  extension CollectionModel {
    func imageDiagnostics(of elements: [LayoutElement]) -> [CollectionDiagnostic] { [] }
  }
#endif
