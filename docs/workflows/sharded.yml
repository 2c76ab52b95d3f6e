name: Reference

on:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm ci
      - uses: actions/cache@v4
        with:
          path: .provdoc
          key: provdoc-${{ matrix.shard }}-${{ github.sha }}
          restore-keys: provdoc-${{ matrix.shard }}-
      - run: npx --no-install provdoc build --shard ${{ matrix.shard }}/${{ strategy.job-total }} --out shard
      - uses: actions/upload-artifact@v4
        with:
          name: shard-${{ matrix.shard }}
          path: shard
          include-hidden-files: true

  publish:
    needs: shard
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm ci
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          path: shards
      - run: npx --no-install provdoc merge shards/* --out dist
      - run: npx --no-install provdoc check dist
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist
      - uses: actions/deploy-pages@v4
