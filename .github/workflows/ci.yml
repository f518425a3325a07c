name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        # Pinned: .ci/run uses this image's own browser, which it names in CHROME_BIN.
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: .ci/run
      - if: runner.os != 'Linux'
        run: |
          python -m pip install -e ".[dev]"
          python -m pytest -m "not browser"

  installers:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    needs: test
    strategy:
      fail-fast: false
      matrix:
        include:
          # The kernel is linked against the builder's glibc. The build fails if that would shut out Ubuntu 22.04.
          - { os: ubuntu-24.04, system: linux }
          - { os: windows-latest, system: windows }
          - { os: macos-latest, system: macos }
          - { os: macos-15-intel, system: macos }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: python -c "import game, os; assert os.environ['GITHUB_REF_NAME'] == f'v{game.__version__}', game.__version__"
      - uses: mamba-org/setup-micromamba@v3
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python -m tools.installers ${{ matrix.system }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: installers
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Attach the installers
        working-directory: dist
        run: |
          sha256sum --check ./*.sha256
          gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1 || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" ./* --clobber
