name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The linters' verdicts hang on their versions, so one system has the last word on those.
          - { runner: ubuntu-24.04, image: "debian:12", command: .ci/run }
          - { runner: ubuntu-24.04, image: "debian:13" }
          - { runner: ubuntu-24.04, image: "ubuntu:24.04" }
          - { runner: ubuntu-24.04-arm, image: "debian:12" }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.image }}
    timeout-minutes: 90
    env:
      LADDER_WERROR: "ON"
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
        with: { fetch-depth: 0 } # tests/released/run builds the released commit.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - if: matrix.command # For actionlint, which scripts/setup takes from conda-forge.
        run: apt-get install --yes --no-install-recommends bzip2
      - if: matrix.command
        uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/ccache
            ~/.cache/ladder
          key: ci-${{ matrix.runner }}-${{ matrix.image }}-${{ github.sha }}
          restore-keys: ci-${{ matrix.runner }}-${{ matrix.image }}-
      - run: ${{ matrix.command || 'scripts/test && scripts/ladder run --quick && tests/vector-targets' }}
