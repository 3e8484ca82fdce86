name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  binaries:
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - run: deno task compile
      - name: Run each binary on the samples and traps
        run: |
          test "$(dist/gridproof --version)" = "gridproof ${GITHUB_REF_NAME#v}"
          dist/gridproof crosscheck -- 'dist/{problem}'
      - run: tar -czf "gridproof-$GITHUB_REF_NAME-$(deno eval 'console.log(Deno.build.target)').tar.gz" -C dist .
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: gridproof-*.tar.gz

  release:
    needs: binaries
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - uses: mamba-org/setup-micromamba@v2
      - run: .ci/run
      - run: deno task build
      - uses: actions/download-artifact@v7
        with:
          path: assets
          merge-multiple: true
      - name: Attach everything, with checksums
        working-directory: assets
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          cp ../dist/*.tgz ../dist/submit/*.js ../dist/playground.html .
          sha256sum -- * > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --generate-notes -- *
