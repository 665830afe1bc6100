name: Release

on:
  push:
    branches: [main]

permissions: {}

concurrency: release

jobs:
  release:
    # Off until the npm scope is owned. See docs/releasing.md.
    if: vars.RELEASE == 'true'
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    environment: release
    permissions:
      contents: write # the version branch, tags and GitHub releases
      pull-requests: write # the pull request that raises versions
      id-token: write # trusted publishing and provenance
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - name: Allow the sandbox its user namespaces
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq bubblewrap
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: .ci/run test installed
      - uses: changesets/action@v1
        id: changesets
        with:
          version: npm run release:version
          publish: npm run release:publish
          title: Release
          commit: Release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_CONFIG_PROVENANCE: "true"
      - name: Push the built CLI, for installs from git that run no script
        if: steps.changesets.outputs.published == 'true'
        run: npm run release:built && git push --force origin built
