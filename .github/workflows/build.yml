name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's browsers, as root.
    container: node:20-bookworm
    timeout-minutes: 75
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
        with:
          components: clippy, rustfmt
      - run: git config --global --add safe.directory '*'
      - run: .ci/run --all
      - name: Keep the site, for any static host
        uses: actions/upload-artifact@v4
        with:
          name: site
          path: dist/site
      - uses: actions/upload-artifact@v4
        with:
          name: single-files
          path: dist/*.html

  oldest-rust:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@1.89
        with:
          targets: wasm32-unknown-unknown
      - run: cargo check --locked
      - run: cargo check --locked --workspace --target wasm32-unknown-unknown

  command:
    strategy:
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - run: cargo build --release --locked
      - run: cargo run --release --locked -- solve snake tests/cases/snake/sample-1.in
      - uses: actions/upload-artifact@v4
        with:
          name: stepjudge-${{ runner.os }}
          path: |
            target/release/stepjudge
            target/release/stepjudge.exe
