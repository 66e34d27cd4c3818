name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    needs: web
    strategy:
      fail-fast: false
      matrix:
        include:
          # The package needs a glibc as new as the one it is built on, so the container is old.
          - { system: linux, runner: ubuntu-latest, container: "ubuntu:22.04" }
          - { system: windows, runner: windows-latest }
          - { system: macos, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - name: Give the container the tools that a runner has
        if: matrix.container
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update
          apt-get install -y --no-install-recommends build-essential ca-certificates curl fontconfig git python3
          git config --system --add safe.directory "$GITHUB_WORKSPACE"
          curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >>"$GITHUB_PATH"
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - if: matrix.system == 'macos'
        run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - run: cargo test --locked
      - uses: actions/download-artifact@v8
        with:
          name: package-web
          path: dist
      - run: packaging/${{ matrix.system }}/build.sh
      - uses: actions/upload-artifact@v7
        with:
          name: package-${{ matrix.system }}
          path: dist/
          if-no-files-found: error

  web:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install 1.95 --profile minimal --target wasm32-unknown-unknown && rustup default 1.95
      - run: npm install --global binaryen@121
      - run: packaging/web/build.sh
      - uses: actions/upload-artifact@v7
        with:
          name: package-web
          path: dist/xo-nim.html
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web

  site:
    if: github.ref_type == 'tag'
    needs: [build, web]
    runs-on: ubuntu-latest
    environment: github-pages
    permissions:
      pages: write
      id-token: write
    steps:
      - uses: actions/deploy-pages@v5

  publish:
    if: github.ref_type == 'tag'
    needs: [build, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          pattern: package-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
