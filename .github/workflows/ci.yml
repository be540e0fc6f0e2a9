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
        env:
          # The job runs as root, but its HOME belongs to the runner's user, and Firefox refuses to start that way.
          HOME: /root
