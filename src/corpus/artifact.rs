//! From a fuzzer's file to a case worth keeping.
//!
//! An *artifact* is the file that a fuzzer writes when its target fails. Its bytes mean something
//! only to that target, and most of them have nothing to do with the failure. So the artifact is
//! shrunk, decoded to text, and named after the rule that it shows.
//!
//! Games and mazes go to their own shrinkers, and anything else loses chunks of its bytes. An
//! artifact that does not fail, perhaps because the core has been fixed, is kept whole.

use super::case::Case;
use crate::cube::{Maze, Solver};
use crate::differential::Target;
use crate::differential::coverage;
use crate::differential::inputs::OddMazes;
use crate::differential::oracle::{self, Authority, Mismatch};
use crate::differential::panics::catch_quietly;
use crate::differential::shrink::chunks::delete_chunks;
use crate::differential::shrink::{Trial, shrink_game, shrink_mazes};
use crate::judge::{Command, Input};
use crate::model::rows::{Rows, judge_text, with_border};
use std::convert::Infallible;

/// The most bytes in a name that is made from a sentence.
const LONGEST_SLUG: usize = 60;
/// Words that a name can do without.
const FILLER_WORDS: [&str; 5] = ["a", "an", "the", "its", "going"];

/// The case that a target's bytes stand for, shrunk for as long as core and reference disagree
/// on it, and a name for what it shows.
pub(crate) fn from_artifact(target: Target, bytes: &[u8]) -> (Case, String) {
    let mut text = if fails(|| target.check(bytes)) {
        shrunk_text(target, bytes)
    } else {
        target.decode(bytes)
    };

    let case = match target {
        Target::DuckPosition => {
            text.push(b'\n');
            Case::of_fen(text)
        }
        // A parser's finding is its very bytes, so it gets no line end.
        Target::Fen => Case::of_fen(text),
        _ => Case::of_text(target.problem(), text),
    };
    let name = name_for(&case);
    (case, name)
}

fn name_for(case: &Case) -> String {
    if let Ok(input) = case.input()
        && let Some(rule) = coverage::most_telling(&input)
    {
        slug(&rule.to_string())
    } else if case.is_malformed() {
        "refused-text".into()
    } else if case.is_fen() {
        "position".into()
    } else {
        "accepted-text".into()
    }
}

/// A file name for a sentence: `a red car moves, going (-1,0)` becomes `red-car-moves-m1-0`.
pub(super) fn slug(sentence: &str) -> String {
    // Hyphens will part the words, so a minus sign has to be spelt.
    let sentence = sentence.replace("(-", "(m").replace(",-", ",m");
    let mut words: Vec<&str> = sentence
        .split(|character: char| !character.is_alphanumeric())
        .filter(|word| !word.is_empty() && !FILLER_WORDS.contains(word))
        .collect();
    while words.join("-").len() > LONGEST_SLUG {
        words.pop();
    }
    words.join("-")
}

/// Whether a comparison finds a mismatch or panics.
fn fails(comparison: impl FnOnce() -> Result<(), Mismatch>) -> bool {
    !matches!(catch_quietly(comparison), Ok(Ok(())))
}

/// The judge text or FEN of a small input that still fails.
fn shrunk_text(target: Target, bytes: &[u8]) -> Vec<u8> {
    let has_own_shrinker = matches!(
        target,
        Target::DuckMoves | Target::DuckLong | Target::CubeMazes | Target::CubeLarge
    );
    if has_own_shrinker {
        match Case::of_text(target.problem(), target.decode(bytes)).input() {
            Ok(Input::Duck(commands)) => return shrunk_game(&commands).to_string().into(),
            Ok(Input::Cube(_)) => {
                // The rows come from the bytes, since the core may have misread the text.
                return judge_text(&shrunk_mazes(OddMazes::decode(bytes).mazes())).into();
            }
            // The core cannot even read it, which leaves the bytes.
            Err(_) => {}
        }
    }
    target.decode(&fewer_bytes(target, bytes))
}

fn shrunk_game(commands: &[Command]) -> Input {
    let mut judge = |candidate: &[Command]| {
        let input = Input::Duck(candidate.to_vec());
        Trial::of(fails(|| oracle::compare(&input)))
    };
    Input::Duck(shrink_game(commands, None, &mut judge))
}

fn shrunk_mazes(mazes: &[Rows]) -> Vec<Rows> {
    let mut scratch = vec![0; Solver::scratch_words(Maze::MAX_SIDE, Maze::MAX_SIDE)];
    let mut fails_against = |authority, mazes: &[Rows]| {
        fails(|| oracle::mazes(&mut Solver::new(&mut scratch), mazes, authority))
    };

    // The reference is too slow to shrink a large maze with, so it is the second choice.
    let authority = if fails_against(Authority::BreadthFirst, mazes) {
        Authority::BreadthFirst
    } else {
        Authority::Reference
    };
    let small = shrink_mazes(mazes, None, &mut |mazes| Trial::of(fails_against(authority, mazes)));

    // Only a valid case reaches `test` and `export`, so mazes get a border if they still fail.
    let bordered: Option<Vec<Rows>> = small.iter().map(|rows| with_border(rows)).collect();
    match bordered {
        Some(bordered) if fails_against(authority, &bordered) => bordered,
        _ => small,
    }
}

/// Deletes chunks of bytes for as long as the target fails.
fn fewer_bytes(target: Target, bytes: &[u8]) -> Vec<u8> {
    let Ok(fewer) = delete_chunks::<u8, Infallible>(bytes.to_vec(), |candidate| {
        let is_failing = fails(|| target.check(&candidate));
        Ok(is_failing.then_some(candidate))
    });
    fewer
}

#[cfg(test)]
mod tests {
    use super::{LONGEST_SLUG, slug};

    #[test]
    fn a_slug_keeps_the_signs_and_only_whole_words() {
        assert_eq!(slug("a red car moves, going (-1,0)"), "red-car-moves-m1-0");

        let long = slug(&"elephant ".repeat(20));
        assert!(long.len() <= LONGEST_SLUG && long.ends_with("elephant"));
    }
}
