//! From a fuzzer's file to a case worth keeping.

use super::Case;
use crate::cube::{Maze, Solver};
use crate::differential::inputs::maze::with_borders;
use crate::differential::oracle::{self, Authority, Mismatch};
use crate::differential::shrink::{Trial, shrink};
use crate::differential::{Target, compare, coverage, panics::catch_quietly};
use crate::judge::Input;
use crate::model::rows::rows_of;

/// The case that a target's bytes stand for, shrunk for as long as core and reference disagree
/// on it, and a name for what it shows.
pub(crate) fn from_artifact(target: Target, bytes: &[u8]) -> (Case, String) {
    let text = || target.decode(&fewer_bytes(target, bytes));
    let of_text = |text| Case::of_text(target.problem(), text);
    let case = match (target, of_text(target.decode(bytes)).input()) {
        (Target::DuckPosition, _) => Case::of_fen([text(), b"\n".into()].concat()),
        (Target::Fen, _) => Case::of_fen(text()),
        // A parser's finding is its very bytes.
        (Target::DuckText | Target::CubeText, _) | (_, Err(_)) => of_text(text()),
        (_, Ok(input)) if fails(|| target.check(bytes)) => of_text(smaller(&input).into()),
        _ => of_text(target.decode(bytes)),
    };
    let name = match case.input().ok().and_then(|input| coverage::most_telling(&input)) {
        Some(rule) => slug(&rule.to_string()),
        None if case.is_malformed() => "refused-text".into(),
        None if case.is_fen() => "position".into(),
        None => "accepted-text".into(),
    };
    (case, name)
}

/// `a red car moves, going (-1,0)` becomes `red-car-moves-m1-0`.
pub(super) fn slug(sentence: &str) -> String {
    let sentence = sentence.replace("(-", "(m").replace(",-", ",m");
    let mut words: Vec<_> = sentence.split(|c: char| !c.is_alphanumeric()).collect();
    words.retain(|word| !["", "a", "an", "the", "its", "going"].contains(word));
    while words.join("-").len() > 60 {
        words.pop();
    }
    words.join("-")
}

fn fails(comparison: impl FnOnce() -> Result<(), Mismatch>) -> bool {
    !matches!(catch_quietly(comparison), Ok(Ok(())))
}

/// The judge text of a small input that still fails.
fn smaller(input: &Input) -> String {
    let mut scratch = vec![0; Solver::scratch_words(Maze::MAX_SIDE, Maze::MAX_SIDE)];
    let mut fails_by = |authority, input: &Input| {
        let Input::Cube(mazes) = input else { return fails(|| compare(input)) };
        let rows: Vec<_> = mazes.iter().map(rows_of).collect();
        fails(|| oracle::mazes(&mut Solver::new(&mut scratch), &rows, authority))
    };
    // The reference is too slow to shrink a large maze with, so it comes second.
    let bfs_will_do = fails_by(Authority::BreadthFirst, input);
    let authority = if bfs_will_do { Authority::BreadthFirst } else { Authority::Reference };
    let trial = |is_failing| if is_failing { Trial::Fails(None) } else { Trial::Passes };
    let small = shrink(input, None, &mut |input| trial(fails_by(authority, input)));
    // Only a valid case reaches `test` and `export`, so mazes get a border if they still fail.
    with_borders(&small).filter(|walled| fails_by(authority, walled)).unwrap_or(small).to_string()
}

/// Deletes runs of bytes, long ones first, for as long as the target fails.
fn fewer_bytes(target: Target, bytes: &[u8]) -> Vec<u8> {
    let (mut best, is_failing) = (bytes.to_vec(), fails(|| target.check(bytes)));
    let lengths = (0..=bytes.len().max(1).ilog2()).rev().map(|power| 1 << power);
    for length in lengths.filter(|_| is_failing) {
        // The cap keeps a long file that will not shrink from taking for ever.
        for start in (0..best.len()).step_by(length).take(2000).rev() {
            let fewer = [&best[..start], best.get(start + length..).unwrap_or_default()].concat();
            if fails(|| target.check(&fewer)) {
                best = fewer;
            }
        }
    }
    best
}
