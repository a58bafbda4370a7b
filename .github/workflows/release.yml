name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    # A student's copy has this file too, but not the repository's variables.
    if: vars.TUTOR_TEMPLATE == 'true'
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - run: go run ./tools/dev/generate -check
      - run: go test ./tools/...
      - name: Start for the first time, in the system's own shell
        run: ./tutor doctor

  release:
    if: vars.TUTOR_TEMPLATE == 'true' && github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - name: The tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(cat .codex/VERSION)"
      - run: make dist
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --notes "Built with $(go env GOVERSION)."
