//! From a fuzzer's file to a case worth keeping.

use super::case::surviving;
use super::{Case, Category};
use crate::cube::{Maze, Solver};
use crate::differential::inputs::maze::{rows_of, with_borders};
use crate::differential::oracle::{self, Authority};
use crate::differential::shrink::{Trial, shrink};
use crate::differential::{Target, compare, rules};
use crate::judge::Input;

/// The case that a target's bytes stand for, shrunk for as long as core and reference disagree
/// on it, and a few words on what it shows.
pub(crate) fn from_artifact(target: Target, bytes: &[u8]) -> (Case, String) {
    let fails = |bytes: &[u8]| !matches!(surviving(|| target.check(bytes)), Ok(Ok(())));
    let (problem, is_failing) = (target.problem(), fails(bytes));
    let mut case = Case::of_text(problem, target.decode(bytes));
    match (target, case.input()) {
        // A parser's finding is its very bytes.
        (Target::DuckText | Target::CubeText | Target::Fen | Target::DuckPosition, _)
        | (_, Err(_)) => {
            let text =
                target.decode(&if is_failing { fewer_bytes(bytes, fails) } else { bytes.into() });
            case = match target {
                Target::DuckPosition => Case::of_fen([text, b"\n".into()].concat()),
                Target::Fen => Case::of_fen(text),
                _ => Case::of_text(problem, text),
            };
        }
        (_, Ok(input)) if is_failing => {
            case = Case::of_text(problem, smaller(input).to_string().into())
        }
        _ => {}
    }
    let shown = case.input().ok().and_then(|input| rules::most_telling(&input));
    let words = shown.map_or_else(
        || {
            match case.category {
                Category::Position => "position",
                Category::Judge | Category::Lenient => "accepted text",
                Category::Malformed | Category::MalformedPosition => "refused text",
            }
            .into()
        },
        |rule| rule.to_string(),
    );
    (case, slug(&words))
}

/// `a red car moves, going (-1,0)` becomes `red-car-moves-going-m1-0`.
pub(super) fn slug(sentence: &str) -> String {
    let sentence = sentence.replace('-', "m");
    let words = sentence.split(|c: char| !c.is_alphanumeric());
    let mut length = 0;
    let fits = |word: &&str| (length += word.len() + 1, length <= 56).1;
    words
        .filter(|word| !["", "a", "an", "the", "is"].contains(word))
        .take_while(fits)
        .collect::<Vec<_>>()
        .join("-")
}

fn smaller(input: Input) -> Input {
    let mut scratch = vec![0; Solver::scratch_words(Maze::MAX_SIDE, Maze::MAX_SIDE)];
    let mut fails = |input: &Input, authority| {
        let compared = surviving(|| match input {
            Input::Duck(_) => compare(input),
            Input::Cube(mazes) => {
                let rows: Vec<_> = mazes.iter().map(rows_of).collect();
                oracle::mazes(&mut Solver::new(&mut scratch), &rows, authority)
            }
        });
        !matches!(compared, Ok(Ok(())))
    };
    // The reference is too slow to shrink a large maze with, so it comes second.
    let authority = if fails(&input, Authority::BreadthFirst) {
        Authority::BreadthFirst
    } else {
        Authority::Reference
    };
    let mut trial =
        |input: &Input| if fails(input, authority) { Trial::Fails(None) } else { Trial::Passes };
    // Only a valid case reaches `test` and `export`, so mazes get a border if they still fail.
    let small = shrink(&input, None, &mut trial);
    with_borders(&small).filter(|walled| matches!(trial(walled), Trial::Fails(_))).unwrap_or(small)
}

/// Deletes runs of bytes, long ones first.
fn fewer_bytes(bytes: &[u8], fails: impl Fn(&[u8]) -> bool) -> Vec<u8> {
    let mut best = bytes.to_vec();
    for length in (0..=bytes.len().max(1).ilog2()).rev().map(|power| 1 << power) {
        // The cap keeps a long file that will not shrink from taking for ever.
        for start in (0..best.len()).step_by(length).take(2000).rev() {
            let candidate =
                [&best[..start], best.get(start + length..).unwrap_or_default()].concat();
            if fails(&candidate) {
                best = candidate;
            }
        }
    }
    best
}
