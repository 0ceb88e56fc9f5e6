name: Test and build

on:
  push:
    branches: [main]
    tags: ["*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  lint:
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python packaging/check.py --lint

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Linux that Qt takes, as a bundle runs on none older than its builder's.
          - { os: ubuntu-22.04, python: "3.11" }
          - { os: windows-2025, python: "3.14" }
          - { os: macos-15, python: "3.14" }
          - { os: macos-15-intel, python: "3.13" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: packaging/pins.txt
      - name: Test
        run: python packaging/check.py -q
      - name: Build the bundle
        run: python packaging/bundle.py

      - name: Build the installer
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          choco install nsis --no-progress --yes
          python packaging/installer.py
      - name: Install it
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $folder = "$env:RUNNER_TEMP\张三\kmeans-gui"
          Start-Process (Get-Item dist\*-setup.exe) "/S /D=$folder" -Wait
          "INSTALLED=$folder" >> $env:GITHUB_ENV

      - name: Try the bundle
        run: python packaging/check.py -q tests/installing
        env:
          KMEANS_GUI_BUNDLE: ${{ env.INSTALLED || 'dist/kmeans-gui' }}

      - name: Uninstall it
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process "$env:INSTALLED\uninstall.exe" /S -Wait
          if (Test-Path $env:INSTALLED) { throw "The uninstaller left files behind." }

      # An artifact would lose the links and the programs' permissions.
      - name: Pack the bundle
        if: runner.os != 'Windows'
        run: tar -C dist -czf "dist/kmeans-gui-$RUNNER_OS-$RUNNER_ARCH.tar.gz" "$FOLDER"
        env:
          FOLDER: ${{ runner.os == 'macOS' && 'kmeans-gui.app' || 'kmeans-gui' }}
      - uses: actions/upload-artifact@v5
        with:
          name: kmeans-gui-${{ runner.os }}-${{ runner.arch }}
          path: |
            dist/*.tar.gz
            dist/*-setup.exe
          if-no-files-found: error
