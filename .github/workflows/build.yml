# Tests every change on the three systems. A tag such as v1.2.3 is also packaged
# and released. docs/contributing.md lists the secrets that turn signing on.
name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch: # packages, without a release

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test-linux:
    runs-on: ubuntu-24.04
    container:
      image: debian:12 # where packaging/setup.sh can install Chromium, which Ubuntu has only as a snap
      options: --privileged --init # for the network namespaces
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod # its toolchain; a newer Go may need a newer macOS than Info.plist promises
      - uses: actions/setup-node@v6 # for the checks of the page for phones
        with:
          node-version: 24
      - run: .ci/run
      - run: make lint-packaging

  test: # The tests that need a real window, a browser or a namespace run on Linux only.
    strategy:
      fail-fast: false
      matrix:
        os: [windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: go test -count=1 -timeout 20m ./...

  linux-and-windows:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-24.04
    container: debian:12 # a binary needs a C library as new as the one it was built with
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - name: Install Jsign, which Debian lacks
        if: vars.AZURE_SIGNING_PROFILE != ''
        run: |
          apt-get install -y --no-install-recommends curl default-jre-headless
          curl -fsSL -o /tmp/jsign.deb https://github.com/ebourg/jsign/releases/download/7.1/jsign_7.1_all.deb
          apt-get install -y --no-install-recommends /tmp/jsign.deb
      - name: Package and sign
        run: make package
        env:
          MAINTAINER: ${{ vars.MAINTAINER }}
          AZURE_SIGNING_ENDPOINT: ${{ vars.AZURE_SIGNING_ENDPOINT }}
          AZURE_SIGNING_PROFILE: ${{ vars.AZURE_SIGNING_PROFILE }}
          AZURE_TENANT_ID: ${{ secrets.AZURE_TENANT_ID }}
          AZURE_CLIENT_ID: ${{ secrets.AZURE_CLIENT_ID }}
          AZURE_CLIENT_SECRET: ${{ secrets.AZURE_CLIENT_SECRET }}
      - run: make --old-file=package check-packages
      - uses: actions/upload-artifact@v7
        with:
          name: linux-and-windows
          path: dist/flotilla[-_]*
          if-no-files-found: error

  macos:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    runs-on: macos-15
    timeout-minutes: 60
    env:
      MACOS_IDENTITY: ${{ secrets.MACOS_IDENTITY }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - name: Import the signing key
        if: env.MACOS_IDENTITY != ''
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          keychain=$RUNNER_TEMP/signing.keychain-db
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/macos.p12"
          security create-keychain -p "$PASSWORD" "$keychain"
          security set-keychain-settings "$keychain" # so that it does not lock during the build
          security unlock-keychain -p "$PASSWORD" "$keychain"
          security import "$RUNNER_TEMP/macos.p12" -P "$PASSWORD" -k "$keychain" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$PASSWORD" "$keychain"
          security list-keychains -d user -s "$keychain"
      - run: make package
        env:
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
      - name: Play a verified match
        timeout-minutes: 5
        run: |
          flotilla=dist/Flotilla.app/Contents/MacOS/flotilla
          $flotilla bot --host --listen 127.0.0.1:47474 --data-dir "$RUNNER_TEMP/host" &
          $flotilla bot --join 127.0.0.1:47474 --listen 127.0.0.1:0 --data-dir "$RUNNER_TEMP/guest"
          wait $!
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: dist/flotilla-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test-linux, test, linux-and-windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: The tag must be the version in FyneApp.toml
        run: test -f "flotilla-${GITHUB_REF_NAME#v}-macos.tar.xz"
      - run: sha256sum flotilla* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes flotilla* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
