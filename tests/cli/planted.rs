//! Wrong duck chess programs: `examples/contestant.rs`, with faults that its arguments switch on.
//! None of them is in the catalogue, so the tester has no model to go by.

use super::programs::judged;
use super::{duckcube, feed};
use serde_json::Value;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

/// Text of the example, and the code that goes in before it.
const FAULTS: [(&str, &str); 5] = [
    (
        "        if is_over || !is_legal(",
        r#"
        let is_own = moved.is_some_and(|piece| piece.side == turn);
        if is_own && !is_legal(&board, turn, from, to) {
            is_over |= has("threat-ends-game") && is_captain(captured);
            if has("refused-elephant-vanishes") && moved.unwrap().kind == Kind::Elephant {
                board[from] = None;
            }
        }
        "#,
    ),
    (
        "    piece.side == turn\n",
        r#"
        let is_straight = has_shape(piece.kind, from, to) && piece.side == turn && !lands_on_own;
        if has("elephant-looks-back") && piece.kind == Kind::Elephant && is_straight {
            let row_behind = row(from) - (row(to) - row(from)).signum();
            let column_behind = column(from) - (column(to) - column(from)).signum();
            let is_on_board = (0..10).contains(&row_behind) && (0..9).contains(&column_behind);
            return !is_on_board || board[(row_behind * 9 + column_behind) as usize].is_none();
        }
        "#,
    ),
    (
        "    attacker.side != victim.side\n",
        r#"
        let is_far = row(from) >= if attacker.kind == Kind::Elephant { 4 } else { 8 };
        let may_jump = may_jump || (has("far-checks-jump") && is_far && attacker.kind != Kind::Car);
        "#,
    ),
    (
        "    let mut captains = (0..SQUARES)",
        r#"
        let threatens = |from| is_captain(board[from]) && (0..SQUARES).any(|to| attacks(board, from, to));
        if has("captain-checks-anyone") && (0..SQUARES).any(threatens) {
            return true;
        }
        "#,
    ),
    (
        "fn main()",
        r#"
        fn has(fault: &str) -> bool {
            static FAULTS: std::sync::LazyLock<Vec<String>> =
                std::sync::LazyLock::new(|| std::env::args().collect());
            FAULTS.iter().any(|word| word == fault)
        }
        "#,
    ),
];

static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
    let mut source = fs::read_to_string("examples/contestant.rs").unwrap();
    for (place, code) in FAULTS {
        assert_eq!(source.matches(place).count(), 1, "{place}");
        source = source.replace(place, &format!("{code}\n{place}"));
    }
    compiled("planted", &source)
});

/// Builds a Rust program in the folder that Cargo keeps for tests.
pub(super) fn compiled(name: &str, source: &str) -> PathBuf {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let file = program.with_extension("rs");
    fs::write(&file, source).unwrap();
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2021", "-O", "-Awarnings", "-o"]).arg(&program).arg(file);
    feed(&mut rustc, "").fine();
    program
}

/// The JSON report on the program with these faults.
pub(super) fn report_on(faults: &[&str]) -> Value {
    let mut tester = duckcube("test duck --json --seed 1 --");
    judged(feed(tester.arg(&*PROGRAM).args(faults), ""), "WA")
}
