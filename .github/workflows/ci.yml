# The checks that need no corpus. With one, `bash .ci/run` runs them all.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        node: ['20.20', '24']
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm ci
      - run: npm run lint
      - run: npm run typecheck
      - run: npm run lint:unused
      - run: npm test
      - run: npm run test:package

  action:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: ./
        with:
          sources: schemas
      - id: diff
        uses: ./
        with:
          command: diff
          old: schemas/lockbox/1.1.0
          new: schemas/lockbox/1.2.0
          fail-on: never
      - run: grep --quiet 'Breaking changes' "$REPORT"
        env:
          REPORT: ${{ steps.diff.outputs.report }}
