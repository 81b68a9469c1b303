name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    container:
      # Debian 12, with git and npm.
      image: node:22-bookworm
      options: --init --shm-size=1g
    env:
      POCKET_ARCADE_CACHE: /tmp/pocket-arcade
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/runtime-tools
      - run: .ci/run
