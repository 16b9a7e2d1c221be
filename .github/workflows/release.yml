# Builds the four downloads from a tag such as v1.1.0, tries each, and attaches them to a release.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux download needs the glibc that it was built on, or a later one.
          - system: ubuntu-latest
            container: ubuntu:22.04
          - system: windows-latest
          - system: macos-latest
            wheels: aarch64-apple-darwin
            oldest-macos: "11.0"
          - system: macos-15-intel
            wheels: x86_64-apple-darwin
            oldest-macos: "10.15"
    runs-on: ${{ matrix.system }}
    container: ${{ matrix.container }}
    env:
      MACOSX_DEPLOYMENT_TARGET: ${{ matrix.oldest-macos }}
    defaults:
      run:
        shell: bash
    steps:
      - name: Prepare the container
        if: runner.os == 'Linux'
        env:
          DEBIAN_FRONTEND: noninteractive
        run: |
          apt-get update -qq
          # Ubuntu's python3 brings the libraries that any Python links to.
          apt-get install -y -qq binutils ca-certificates git locales lsb-release python3
          # The runner's own cache holds Pythons that need its newer glibc.
          echo AGENT_TOOLSDIRECTORY=/opt/tools >>"$GITHUB_ENV"
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
      - if: runner.os == 'Windows'
        run: choco install nsis --no-progress -y
      - name: Install the wheels for the oldest macOS, where pip would take those for this one
        if: runner.os == 'macOS'
        run: |
          python -m pip install uv
          python -m uv pip install --system --python-platform ${{ matrix.wheels }} \
            --only-binary :all: -r pyproject.toml --extra package
      - run: python -m pip install -e '.[package,test]'
      - name: Check that the tag is the game's version
        run: test "hitblow ${GITHUB_REF_NAME#v}" = "$(hitblow --version | tr -d '\r')"
      - run: python -m scripts.package
      - run: python -m pytest -n0 tests/downloads/test_starting.py
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist/*

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" hitblow-* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
