name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # .ci/run installs Debian 12's browsers and tools. This image is Debian 12 with Node, git and a C compiler.
    container:
      image: node:24-bookworm
      options: --init --shm-size=2g
    timeout-minutes: 45
    env:
      # Firefox refuses to run as root when the home folder belongs to another user, as the runner's does.
      HOME: /root
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Let git read a checkout that the runner's user owns
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      # The scripts fetch Rust, Emscripten and the other versions of Node through micromamba.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: bash .ci/run
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node --print 'require("./package.json").version')"
      - name: Pack the build that was tested, and build the site
        if: github.ref_type == 'tag'
        run: |
          npm run tarballs -- target/tarballs
          npm run demo:build
      - uses: actions/upload-artifact@v4
        if: github.ref_type == 'tag'
        with:
          name: tarball
          path: target/tarballs/*.tgz
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v3
        if: github.ref_type == 'tag'
        with:
          path: demo/dist
