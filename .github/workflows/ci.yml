name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      matrix:
        node: [20, 22, 24]
    # Debian, because .ci/run installs its builds of Chromium, Redis and the other JavaScript engines.
    container: node:${{ matrix.node }}-bookworm
    steps:
      - uses: actions/checkout@v4
      - run: bash .ci/run
