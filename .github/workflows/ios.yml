name: iOS

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  build:
    name: Build for the simulator
    runs-on: macos-26
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: xcodebuild -version
      - run: make ios-build
