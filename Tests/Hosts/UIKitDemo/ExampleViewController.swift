import SectionalExamples
import SectionalUIKit
import UIKit

/// All the UIKit code that an example app needs.
final class ExampleViewController: UIViewController {
  let sectionView = SectionView()
  private let app: any ExampleApp

  init(_ app: any ExampleApp) {
    self.app = app
    super.init(nibName: nil, bundle: nil)
    title = type(of: app).name
  }

  required init?(coder: NSCoder) { nil }

  override func loadView() { view = sectionView }

  override func viewDidLoad() {
    super.viewDidLoad()
    view.backgroundColor = app is SettingsApp ? .systemGroupedBackground : .systemBackground
    app.show(in: sectionView.model)
  }
}
