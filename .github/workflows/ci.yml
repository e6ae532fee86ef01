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
    # Debian has all three browser engines as packages, which .ci/run installs.
    container:
      image: node:20-bookworm
      options: --init --shm-size=2g
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
        with:
          path: rackful
      # The public test data is not ours to commit. Without it .ci/run fails: see CONTRIBUTING.md.
      - uses: actions/checkout@v4
        if: vars.TEST_DATA_REPOSITORY
        with:
          repository: ${{ vars.TEST_DATA_REPOSITORY }}
          path: shared
      - run: rackful/.ci/run
      - run: npm run test:long
        working-directory: rackful
