name: Site

on:
  pull_request:
  push:
    branches: [main]
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: site-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v6
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/twenty48
            ~/.cargo/registry
            target
          key: build-${{ hashFiles('Cargo.lock', 'rust-toolchain.toml', 'scripts/lib/*.sh') }}
          restore-keys: build-
      - run: scripts/test

      - if: startsWith(github.ref, 'refs/tags/')
        uses: actions/upload-artifact@v6
        with:
          name: site
          path: dist

      # The published site differs from the tested one only by its own address and that of its issues.
      - if: github.ref == 'refs/heads/main'
        run: |
          SITE_URL=$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .html_url)
          export SITE_URL
          scripts/build
        env:
          GH_TOKEN: ${{ github.token }}
          ISSUES_URL: ${{ github.server_url }}/${{ github.repository }}/issues
      - if: github.ref == 'refs/heads/main'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: site
          path: "2048"
      - run: |
          zip -qr "2048-$TAG.zip" 2048
          gh release view "$TAG" >/dev/null 2>&1 || gh release create "$TAG" --verify-tag --generate-notes
          gh release upload "$TAG" "2048-$TAG.zip" --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.ref_name }}
