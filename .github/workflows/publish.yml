name: Publish

# In the repository's settings, Pages must have "GitHub Actions" as its source, and the
# github-pages environment must admit the release's tag.
on:
  release:
    types: [published]

permissions:
  contents: read

concurrency:
  group: publish

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      - run: npm ci --ignore-scripts
      - run: npm test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site
      - uses: actions/upload-artifact@v7
        with:
          name: one-file
          path: dist/boxcars.html

  file:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: one-file
      - run: gh release upload "$TAG" boxcars.html --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}

  site:
    needs: build
    if: ${{ !github.event.release.prerelease }}
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
