name: Checks

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 4 * * 1" # one run of the tests takes the newest libraries, which change while the code does not

permissions:
  contents: read

concurrency:
  group: ${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      # The installer's test mounts a root of its own, which needs the privileges. The copy belongs to root, as git wants.
      - name: .ci/run, on a new Debian 12
        run: >-
          docker run --rm --init --privileged --shm-size 1g --volume "$PWD:/clone:ro" debian:12
          sh -c 'cp -r /clone /tallybox && bash /tallybox/.ci/run'
