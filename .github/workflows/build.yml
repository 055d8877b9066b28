# This workflow has never been run. docs/embedding.md says what it needs.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's browsers, as root.
    container: node:24-bookworm
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@stable
        with:
          components: clippy, rustfmt
      - run: git config --global --add safe.directory '*'
      - run: .ci/run --all
      - name: Keep the site, for any static host
        uses: actions/upload-artifact@v7
        with:
          name: site
          path: dist/site
      - uses: actions/upload-artifact@v7
        with:
          name: release-pages
          path: dist/*.html

  oldest-rust:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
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
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@stable
      - run: cargo build --release --locked
      - run: cargo run --release --locked -- solve snake tests/cases/snake/sample-1.in
      - name: Archive it, because a bare download loses its permission to run
        run: |
          mkdir archives
          name="$PWD/archives/stepjudge-$RUNNER_OS-$RUNNER_ARCH"
          cp LICENSE target/release
          cd target/release
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "$name.zip" stepjudge.exe LICENSE
          else
            tar -czf "$name.tar.gz" stepjudge LICENSE
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: release-${{ runner.os }}
          path: archives

  pages:
    if: github.ref_type == 'tag'
    needs: [check, oldest-rust, command]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: site
          path: site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    needs: [check, oldest-rust, command]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: release-*
          merge-multiple: true
          path: files
      - run: gh release create "$GITHUB_REF_NAME" files/* --verify-tag --title "stepjudge $GITHUB_REF_NAME" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
