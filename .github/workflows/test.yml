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
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cargo/registry
            target
          key: ${{ hashFiles('Cargo.lock', 'rust-toolchain.toml') }}
      - run: make test

  release:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - run: make same-rom dist
      - run: gh release create "$GITHUB_REF_NAME" --generate-notes dist/*.tar.gz dist/flagstone.gba
        env:
          GH_TOKEN: ${{ github.token }}
