# Builds, tries and attaches the packages of a tag. A run started by hand does all but the attaching.
name: Release

on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-24.04
    outputs:
      version: ${{ steps.version.outputs.version }}
    steps:
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@stable
      - name: The tag names the version
        id: version
        run: |
          version=$(cargo metadata --no-deps --format-version 1 | jq -r '.packages[0].version')
          echo "version=$version" >>"$GITHUB_OUTPUT"
          if [[ $GITHUB_REF_TYPE == tag && $GITHUB_REF_NAME != "v$version" ]]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml says $version"
            exit 1
          fi
      - name: The third-party notices are current
        run: |
          scripts/notices.py
          git diff --exit-code

  build:
    needs: check
    strategy:
      fail-fast: false
      matrix:
        include:
          # The containers have glibc 2.28, so that the packages run on older systems than the runners.
          - { platform: linux-x86_64, runner: ubuntu-24.04, container: quay.io/pypa/manylinux_2_28_x86_64 }
          - { platform: linux-arm64, runner: ubuntu-24.04-arm, container: quay.io/pypa/manylinux_2_28_aarch64 }
          - { platform: macos-x86_64, runner: macos-15-intel }
          - { platform: macos-arm64, runner: macos-15 }
          - { platform: windows-x86_64, runner: windows-2025 }
          - { platform: windows-arm64, runner: windows-11-arm }
    name: build ${{ matrix.platform }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    env:
      NAME: semrole-${{ needs.check.outputs.version }}-${{ matrix.platform }}
    steps:
      - name: Keep line ends as committed, since recipes and style sheets are compiled in
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: dtolnay/rust-toolchain@stable
      - uses: actions/setup-python@v7
        if: ${{ !matrix.container }}
        with:
          python-version: "3.13"
      - name: Use the container's Python
        if: matrix.container
        run: echo /opt/python/cp313-cp313/bin >>"$GITHUB_PATH"
      - name: Link the C runtime in, since Windows may lack it
        if: runner.os == 'Windows'
        run: echo 'RUSTFLAGS=-C target-feature=+crt-static' >>"$GITHUB_ENV"

      - name: Build the wheel
        run: |
          python -m pip install "maturin>=1.9.4,<2"
          maturin build --release --locked --compatibility pypi --out dist
      - name: Build the archive of commands
        run: |
          cargo build --release --locked -p semrole-cli
          if [[ $RUNNER_OS == Windows ]]; then suffix=.exe format=zip; else suffix='' format=gztar; fi
          mkdir "$NAME"
          cp target/release/{semrole,svm_learn,svm_classify}"$suffix" "$NAME"
          cp -R README.md CHANGELOG.md docs LICENSE* THIRD-PARTY-NOTICES.txt "$NAME"
          python -c "import shutil; shutil.make_archive('dist/$NAME', '$format', '.', '$NAME')"

      - name: Try the archive
        run: |
          python -c "import glob, shutil; shutil.unpack_archive(*glob.glob('dist/$NAME.*'), 'unpacked')"
          .github/smoke-test "$PWD/unpacked/$NAME/semrole"
      - name: Try the wheel
        run: |
          python -m pip install --no-index dist/*.whl
          .github/smoke-test "$(command -v semrole)"
          python -I - <<'END'
          import semrole

          sentences = semrole.Labeler().label("The baker sold Maria a loaf.")
          assert sentences[0].frames[0].sense == "sell.01"
          assert [event.verb for event in semrole.events(sentences)] == ["sell"]
          END

      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.platform }}
          path: dist
          if-no-files-found: error
          compression-level: 0

  attach:
    needs: build
    if: github.event_name == 'push'
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Attach the packages to the tag's release, or to a new draft
        run: |
          sha256sum semrole-* >SHA256SUMS
          gh release view "$GITHUB_REF_NAME" ||
            gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "semrole ${GITHUB_REF_NAME#v}" \
              --notes "CHANGELOG.md lists the changes and the upgrade steps."
          gh release upload "$GITHUB_REF_NAME" --clobber semrole-* SHA256SUMS
