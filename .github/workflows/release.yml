# For a tag: attaches `kakuro` for Windows, macOS and Linux, and the built site, to its release, and
# publishes the site on GitHub Pages. Run by hand, it only publishes the site.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  binary:
    if: github.event_name == 'push'
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: windows, os: windows-2025, target: x86_64-pc-windows-msvc }
          - { name: macos-apple-silicon, os: macos-15, target: aarch64-apple-darwin }
          - { name: macos-intel, os: macos-15, target: x86_64-apple-darwin }
          # A binary needs a C library as new as its builder's, so this one is built on Debian 12.
          - { name: linux, os: ubuntu-24.04, target: x86_64-unknown-linux-gnu, container: "rust:bookworm" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    env:
      TARGET: ${{ matrix.target }}
      FOLDER: kakuro-${{ matrix.name }}
      # An author's computer may lack Microsoft's C runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      # The templates are inside the binary, and must be the same bytes on every system.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: |
          rustup toolchain install stable --profile minimal --target "$TARGET" --no-self-update
          rustup default stable
      - run: cargo build --release --locked --target "$TARGET"
      - name: Build a book with it
        if: matrix.name != 'macos-intel'
        run: '"target/$TARGET/release/kakuro" build books/sampler.yaml --locked'
      - name: Pack it
        run: |
          mkdir "$FOLDER" packed
          scripts/write-notices "$FOLDER" --target "$TARGET"
          cp -R README.md CHANGELOG.md docs "$FOLDER"
          if [[ $RUNNER_OS == Windows ]]; then
            cp "target/$TARGET/release/kakuro.exe" "$FOLDER"
            7z a "packed/$FOLDER.zip" "$FOLDER"
          else
            cp "target/$TARGET/release/kakuro" "$FOLDER"
            tar -czf "packed/$FOLDER.tar.gz" "$FOLDER"
          fi
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ env.FOLDER }}
          path: packed

  site:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Install Rust for WebAssembly, and wasm-bindgen as Cargo.lock has it
        run: |
          rustup update --no-self-update stable
          rustup target add wasm32-unknown-unknown
          version=$(grep -A1 -x 'name = "wasm-bindgen"' Cargo.lock | tail -1 | cut -d'"' -f2)
          cargo install --locked wasm-bindgen-cli --version "$version"
      - run: sudo apt-get update && sudo apt-get install -y libdeflate-tools
      - run: web/build-site target/site
        env:
          KAKURO_GZIP: libdeflate-gzip -12
      - name: Pack it
        working-directory: target/site
        run: zip -r ../kakuro-site.zip .
      - uses: actions/upload-artifact@v7
        with:
          name: kakuro-site
          path: target/kakuro-site.zip
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site

  release:
    needs: [binary, site]
    # One failed build does not hold back the others. Running it again adds its file to the release.
    if: ${{ !cancelled() && github.event_name == 'push' }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: kakuro-*
          merge-multiple: true
      - name: Publish the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum kakuro-* >SHA256SUMS
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 ||
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber kakuro-* SHA256SUMS

  pages:
    needs: site
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
