# Publishes the API reference. In the repository's settings, set Pages > Source to "GitHub Actions".
name: API reference

on:
  push:
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

jobs:
  publish:
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm ci
      - uses: actions/cache@v4
        with:
          path: .provdoc
          key: provdoc-${{ github.sha }}
          restore-keys: provdoc-
      - id: pages
        uses: actions/configure-pages@v5
      - run: npx --no-install provdoc build --site "$SITE" --out "$RUNNER_TEMP/site"
        env:
          # With the repository's name as its path, unless the site has a domain to itself.
          SITE: ${{ steps.pages.outputs.base_url }}
      - run: npx --no-install provdoc check "$RUNNER_TEMP/site"
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/site
      - id: deploy
        uses: actions/deploy-pages@v4
