# Publishes the API reference. In the repository's settings, set Pages > Source to "GitHub Actions".
name: API reference

on:
  push:
  workflow_dispatch:
  # A tag that another workflow pushes starts no run, and a registry has a release only after its tag.
  schedule:
    - cron: '17 4 * * *'

jobs:
  # The github-pages environment lets only the default branch deploy, so a tag starts a run there.
  tag:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      actions: write
    steps:
      - run: gh workflow run provdoc.yml --repo "$GITHUB_REPOSITORY" --ref "$BRANCH"
        env:
          GH_TOKEN: ${{ github.token }}
          BRANCH: ${{ github.event.repository.default_branch }}

  publish:
    if: github.event_name == 'schedule' || github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
        with:
          # With every tag.
          fetch-depth: 0
          persist-credentials: false
      # TOOLS
      - uses: actions/cache@v4
        with:
          path: .provdoc
          key: provdoc-${{ github.run_id }}
          restore-keys: provdoc-
      - id: pages
        uses: actions/configure-pages@v5
      - uses: OWNER/REPO@COMMIT
        with:
          site: ${{ steps.pages.outputs.base_url }}
          out: ${{ runner.temp }}/site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/site
      - id: deploy
        uses: actions/deploy-pages@v4
