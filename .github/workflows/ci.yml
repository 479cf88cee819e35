name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      publish:
        description: Publish the site to GitHub Pages
        type: boolean

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # As root on Debian, the test command installs its own browsers and nginx.
    container: rust:1.95-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: .ci/run
        env:
          # Firefox refuses a home folder that another user owns.
          HOME: /root
      - if: inputs.publish
        uses: actions/upload-pages-artifact@v3
        with:
          path: target/site

  publish:
    if: inputs.publish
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
        uses: actions/deploy-pages@v4
