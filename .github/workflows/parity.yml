name: Parity with UIKit

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  parity:
    name: ${{ matrix.family }} simulator
    runs-on: macos-15
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        # An iPad has two pixels to a point, and most iPhones three.
        family: [iPhone, iPad]
    steps:
      - uses: actions/checkout@v4
      - name: Compare every layout case with UIKit
        run: .ci/test-parity ${{ matrix.family }}
      - name: Build the ready-made sections and the SwiftUI views with Apple's SDKs
        if: ${{ !cancelled() && matrix.family == 'iPhone' }}
        run: |
          xcodebuild build -quiet -scheme SectionalSwiftUI -destination 'generic/platform=iOS Simulator'
          swift build

  headless:
    name: Headless tests on macOS
    runs-on: macos-15
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - run: swift test
