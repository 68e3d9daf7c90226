# Tests dtlab on each system, and keeps the downloads as artifacts. See docs/install.md.
name: build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    # .ci/run installs Debian's packages.
    container: debian:12
    timeout-minutes: 60
    env:
      LC_ALL: C.UTF-8
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends binutils ca-certificates curl git npm patch unzip
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - run: .ci/run
      - run: ./mvnw -B -ntp -Pjars
      - run: xvfb-run -a ./mvnw -B -ntp -Papp
      - run: .ci/smoke target/app/dtlab
      # An artifact loses permissions and links, which tar keeps.
      - run: tar -czf dtlab-linux.tar.gz -C target/app .
      - uses: actions/upload-artifact@v4
        with:
          name: jars
          path: target/dist/*.jar
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        with:
          name: dtlab-linux
          path: dtlab-linux.tar.gz
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-reports-linux
          path: target/surefire-reports

  desktop:
    name: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - {system: windows, runner: windows-2022, maven: ./mvnw.cmd, app: dtlab}
          - {system: macos-apple-silicon, runner: macos-15, maven: ./mvnw, app: dtlab.app}
          - {system: macos-intel, runner: macos-15-intel, maven: ./mvnw, app: dtlab.app}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: ${{ matrix.maven }} -B -ntp verify
      - run: .ci/smoke target/dtlab.jar
      - run: ${{ matrix.maven }} -B -ntp -Papp
      - run: .ci/smoke target/app/${{ matrix.app }}
      - if: runner.os == 'macOS'
        run: tar -czf dtlab-${{ matrix.system }}.tar.gz -C target/app .
      # An artifact comes as a zip, which is what Windows wants.
      - uses: actions/upload-artifact@v4
        with:
          name: dtlab-${{ matrix.system }}
          path: ${{ runner.os == 'Windows' && 'target/app' || 'dtlab-*.tar.gz' }}
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-reports-${{ matrix.system }}
          path: target/surefire-reports
