// swift-tools-version:6.0
// Compares the engine with real UIKit. Run it on a Mac with `.ci/test-parity`.
//
// It is a package of its own so that xcodebuild builds neither the executables nor the other tests for iOS.
import PackageDescription

let package = Package(
  name: "Parity",
  platforms: [.iOS(.v16), .macOS(.v13)],
  dependencies: [.package(name: "Sectional", path: "../..")],
  targets: [
    .testTarget(
      name: "ParityTests",
      dependencies: ["SectionalInspector", "SectionalUIKit"].map { .product(name: $0, package: "Sectional") },
      path: "ParityTests", exclude: ["Cases/Recorded", "Cases/Derived", "Cases/LayoutCaseTests.swift"])
  ]
)
