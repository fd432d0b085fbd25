name: Nightly fuzzing
on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:
permissions:
  contents: read
jobs:
  campaign:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: cargo install cargo-fuzz --locked --version 0.13.2
      - run: cargo campaign --seconds 3600
      - if: always()
        run: git ls-files --others --exclude-standard -z corpus | tar --null -T - -cf stored.tar
      - if: always()
        uses: actions/upload-artifact@v4
        with:
          name: stored-cases
          path: stored.tar
