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
      - uses: actions/checkout@v5
      # A cache cannot be changed, so each night saves its own and the next takes the newest.
      - uses: actions/cache/restore@v5
        with:
          path: fuzz/corpus
          key: fuzz-corpus-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: fuzz-corpus-
      - run: cargo install cargo-fuzz --locked --version 0.13.2
      - run: cargo campaign --seconds 3600
      - if: always()
        uses: actions/cache/save@v5
        with:
          path: fuzz/corpus
          key: fuzz-corpus-${{ github.run_id }}-${{ github.run_attempt }}
      - if: always()
        run: git ls-files --others --exclude-standard -z corpus | tar --null -T - -cf stored.tar
      - if: always()
        uses: actions/upload-artifact@v6
        with:
          name: campaign
          path: |
            stored.tar
            fuzz/artifacts
            fuzz/logs
