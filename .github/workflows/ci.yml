name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    # The formatter's and linter's verdicts differ between versions, so the system is pinned.
    container: debian:12
    timeout-minutes: 45
    steps:
      - run: apt-get update -qq && apt-get install -qq -y git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: build-web/site
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build-windows/warren-windows.zip
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: screenshots
          path: build-web/screenshots
