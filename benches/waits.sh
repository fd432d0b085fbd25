#!/usr/bin/env bash
# Measures what people wait for, in CPU seconds, in a fresh clone of each commit that is named. The
# last row gives the last commit's times as a share of the first's.
#
#     benches/waits.sh 4a44034 HEAD
#
# Each commit is measured by its own README and walk-through. It takes up to twenty minutes for
# each, and needs cargo-fuzz.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
TIMEFORMAT='%U %S'

# Prints the CPU time of a script and of all that it starts, as a cell of a table. The script must
# end with this status.
cell() {
    local wanted=$1 script=$2 status=0
    { time bash -c "$script" >"$scratch/log" 2>&1 </dev/null; } 2>"$scratch/time" || status=$?
    [ "$status" = "$wanted" ] || { tail -n 40 "$scratch/log" >&2; exit 1; }
    awk '{ printf " %.1f |", $1 + $2 }' "$scratch/time"
}

fresh_clone() {
    cd "$root"
    rm -rf "$scratch/clone"
    git clone --quiet "$root" "$scratch/clone"
    cd "$scratch/clone"
    git checkout --quiet "$1"
    cargo fetch --quiet --locked
}

measure() {
    fresh_clone "$1"
    cell 0 "$(grep -m 1 '^cargo run' README.md)"

    fresh_clone "$1"
    cell 0 'cargo test'
    git apply fuzz/bugs/duck.patch
    cell 101 'cargo test --test properties'
    git apply --reverse fuzz/bugs/duck.patch

    # These are the walk-through's commands, from the bug to the first test after the fix. To warm
    # the builds they run once without the bug, and then no fuzzer needs to search for long.
    local story
    story=$(sed -n 's/^\$ //p' docs/walkthrough.md | sed '/--reverse/{n;q}')
    bash -c "$(grep -v '^git ' <<<"$story" | sed 's/_time=[0-9]*/_time=1/')" >/dev/null 2>&1 || true
    rm -rf fuzz/corpus fuzz/artifacts
    cell 0 "$story"
    git status --porcelain corpus/duck | grep -q '\.in$' || { echo "no case was stored" >&2; exit 1; }
}

echo '| commit | first answer | green `cargo test` | a bug to red properties | a bug to a green replay |'
echo '| --- | ---: | ---: | ---: | ---: |'
for commit in "$@"; do
    printf '| %s |' "$commit"
    measure "$(git -C "$root" rev-parse "$commit")"
    echo
done | tee "$scratch/table"
awk -F '|' 'NR == 1 { split($0, first) }
    END { printf "| ratio |"; for (i = 3; i < NF; i++) printf " %.2f |", $i / first[i]; print "" }' "$scratch/table"
