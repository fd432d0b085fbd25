#!/usr/bin/env bash
# Measures what people wait for, in CPU seconds, in a fresh clone of each commit that is named:
#
#     benches/waits.sh 7bc99de HEAD
#
# It takes about ten minutes for each.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
TIMEFORMAT='%U %S'

# Prints the CPU time of a command and of all that it starts, as a cell of a table.
cell() {
    { time "$@" >"$scratch/log" 2>&1; } 2>"$scratch/time" || { tail -n 40 "$scratch/log" >&2; exit 1; }
    awk '{ printf " %.0f |", $1 + $2 }' "$scratch/time"
}

echo '| commit | building the tests | running them | then `cargo run` | a release build |'
echo '| --- | ---: | ---: | ---: | ---: |'
for commit in "$@"; do
    rm -rf "$scratch/clone"
    git clone --quiet "$root" "$scratch/clone"
    cd "$scratch/clone"
    git checkout --quiet "$(git -C "$root" rev-parse "$commit")"
    cargo fetch --quiet --locked

    printf '| %s |' "$commit"
    cell cargo test --no-run
    cell cargo test
    cell cargo run -- --version
    cell cargo build --release
    echo
    cd "$root"
done
