# Builds `kakuro` for Windows, macOS and Linux, and attaches it to a tag's release.
name: Binaries

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        include:
          - { name: windows, os: windows-2025, target: x86_64-pc-windows-msvc }
          - { name: macos-apple-silicon, os: macos-15, target: aarch64-apple-darwin }
          - { name: macos-intel, os: macos-15, target: x86_64-apple-darwin }
          # The binary needs a C library as new as its builder's.
          - { name: linux, os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
    runs-on: ${{ matrix.os }}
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
          rustup update --no-self-update stable
          rustup target add "$TARGET"
      - run: cargo build --release --locked --target "$TARGET"
      - name: Build a book with it
        if: matrix.name != 'macos-intel'
        run: '"target/$TARGET/release/kakuro" build books/sampler.yaml --locked'
      - name: Pack it
        run: |
          mkdir "$FOLDER" packed
          cp LICENSE NOTICES.md README.md "$FOLDER"
          if [[ $RUNNER_OS == Windows ]]; then
            cp "target/$TARGET/release/kakuro.exe" "$FOLDER"
            7z a "packed/$FOLDER.zip" "$FOLDER"
          else
            cp "target/$TARGET/release/kakuro" "$FOLDER"
            tar -czf "packed/$FOLDER.tar.gz" "$FOLDER"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ env.FOLDER }}
          path: packed

  release:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Publish the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum kakuro-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes kakuro-* SHA256SUMS
