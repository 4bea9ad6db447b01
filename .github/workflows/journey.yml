name: Journey

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  journey:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    env:
      TABREIN_HEADLESS: "true"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      # Each runner comes with Google Chrome.
      - run: npm start
      - run: npm start -- doctor --mode isolated
