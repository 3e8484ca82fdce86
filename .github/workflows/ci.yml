name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
      - name: Let a plain user start a sandbox
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run

  # This job has never run.
  judge:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - name: A right program is accepted
        run: deno run -A tools/main.ts judge bishop packages/bishop/solutions/textbook.cpp
      - name: A wrong program gets WA
        run: |
          status=0
          deno run -A tools/main.ts judge bishop packages/bishop/solutions/wrong/steps.cpp >report || status=$?
          cat report
          test "$status" = 1
          grep -q '^WA: ' report
