# Publishes the studio. Under Settings > Pages, the source must be "GitHub Actions".
name: Publish the studio

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    # The libraries' sources are Debian 12's, and so are the tools that build them.
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git make zstd
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: /opt/bookgen-cache
          key: web-${{ hashFiles('packaging/web/**') }}
      - run: make web
        env:
          BOOKGEN_CACHE: /opt/bookgen-cache
      - run: cp build-web/bookgen.html build-web/site/
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build-web/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
