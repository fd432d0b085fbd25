//! From a fuzzer's file to a case worth keeping.
//!
//! An *artifact* is the file that a fuzzer writes when its target fails: by a mismatch, a panic, a
//! hang, or by running out of memory. Its bytes mean something only to that target, and most of
//! them have nothing to do with the failure. So the artifact is shrunk, decoded to text, and named.
//!
//! Games and mazes go to their own shrinkers, and anything else loses chunks of its bytes. An
//! artifact that does not fail, perhaps because the core has been fixed, is kept whole.

use super::add::Entry;
use super::case::Case;
use super::error::{CorpusError, Result};
use super::guard::patience_for;
use super::isolated;
use super::names::{Label, slug};
use crate::differential::coverage;
use crate::differential::shrink::chunks::delete_chunks;
use crate::differential::shrink::{Trial, shrink_game, shrink_mazes};
use crate::differential::{Moves, OddMazes, Target};
use crate::judge::Input;
use crate::model::rows::{Rows, with_border};
use crate::progress::Progress;
use std::mem::discriminant;
use std::time::{Duration, Instant};

/// Each candidate that hangs costs this much. A fuzzer's inputs take a small part of it.
const PATIENCE_FOR_CANDIDATES: Duration = Duration::from_millis(700);
/// Shrinking then stops with the best so far.
const LONGEST_SHRINKING: Duration = Duration::from_secs(30);

/// The case that a target's bytes stand for, shrunk for as long as the core fails on it.
pub(crate) fn from_artifact(
    target: Target,
    bytes: &[u8],
    progress: &dyn Progress,
) -> Result<Entry> {
    progress.begin("running the artifact", 1);
    let Some(failure) = failure_on(target, bytes)? else {
        let case = case_for(target, bytes);
        let name = case.input().ok().and_then(|input| rule_name(&input));
        let label = Label::Like(name.unwrap_or_else(|| category_name(&case).into()));
        return Ok(Entry { case, label, note: None, known_failure: None });
    };

    progress.begin("shrinking", LONGEST_SHRINKING.as_secs());
    let mut search = Search { target, failure: &failure, started: Instant::now(), progress };
    let small = search.shrink(bytes);

    // A candidate may only have been slow, so the result has to fail with the full patience.
    progress.begin("running the result", 1);
    let (bytes, failure) = match failure_on(target, &small)? {
        Some(small_failure) => (small.as_slice(), small_failure),
        None => (bytes, failure),
    };
    Ok(Entry {
        case: case_for(target, bytes),
        label: Label::Like(failure_name(target, bytes, &failure)),
        note: Some(format!("Found by {}: {failure}", target.name())),
        known_failure: Some(failure),
    })
}

/// A hang is likely here, and a person is waiting, so the usual margin for a busy machine is cut.
fn failure_on(target: Target, bytes: &[u8]) -> Result<Option<CorpusError>> {
    isolated::failure(target, bytes, patience_for(&target.decode(bytes)) / 4)
}

fn case_for(target: Target, bytes: &[u8]) -> Case {
    let mut text = target.decode(bytes);
    match target {
        Target::DuckPosition => {
            text.push(b'\n');
            Case::of_fen(text)
        }
        // A parser's finding is its very bytes, so it gets no line end.
        Target::Fen => Case::of_fen(text),
        _ => Case::of_text(target.problem(), text),
    }
}

fn rule_name(input: &Input) -> Option<String> {
    Some(slug(&coverage::most_telling(input)?.to_string()))
}

fn category_name(case: &Case) -> &'static str {
    if case.is_malformed() {
        "refused-text"
    } else if case.is_fen() {
        "position"
    } else {
        "accepted-text"
    }
}

/// A shrunk game ends in the command that goes wrong, so it is named after that command's rule. A
/// maze shows the same few rules whatever the fault, so it and all else are named after what differs.
fn failure_name(target: Target, bytes: &[u8], failure: &CorpusError) -> String {
    let what = match failure {
        CorpusError::Disagreement(difference) => without_case_number(difference),
        CorpusError::Hang(_) => "core hangs",
        _ => "core dies",
    };
    match target {
        Target::DuckMoves | Target::DuckLong => {
            rule_name(&Input::from(&Moves::decode(bytes))).unwrap_or_else(|| slug(what))
        }
        Target::CubeMazes | Target::CubeLarge => {
            let mazes = OddMazes::decode(bytes);
            let size = mazes.mazes().last().map(|rows| format!("{}x{}", rows.len(), rows[0].len()));
            slug(&format!("{} {what}", size.unwrap_or_default()))
        }
        _ => slug(what),
    }
}

/// A difference in a list of mazes starts with `maze N: `.
fn without_case_number(difference: &str) -> &str {
    match difference.split_once(": ") {
        Some((case, rest)) if case.starts_with("maze ") => rest,
        _ => difference,
    }
}

/// A search for fewer bytes on which the core fails in the same way.
struct Search<'a> {
    target: Target,
    failure: &'a CorpusError,
    started: Instant,
    progress: &'a dyn Progress,
}

impl Search<'_> {
    fn shrink(&mut self, bytes: &[u8]) -> Vec<u8> {
        let small = match self.target {
            Target::DuckMoves | Target::DuckLong => self.shrink_game(&Moves::decode(bytes)),
            Target::CubeMazes | Target::CubeLarge => self.shrink_mazes(bytes),
            _ => self.shrink_bytes(bytes),
        };
        small.unwrap_or_else(|| bytes.to_vec())
    }

    fn trial(&self, candidate: Option<Vec<u8>>) -> Trial {
        let elapsed = self.started.elapsed();
        if elapsed > LONGEST_SHRINKING {
            return Trial::Stop;
        }
        self.progress.advance(elapsed.as_secs(), "");

        let Some(bytes) = candidate else { return Trial::Passes };
        match isolated::failure(self.target, &bytes, PATIENCE_FOR_CANDIDATES) {
            Ok(Some(failure)) => Trial::of(discriminant(&failure) == discriminant(self.failure)),
            Ok(None) => Trial::Passes,
            Err(_) => Trial::Stop,
        }
    }

    fn fails(&self, candidate: Option<Vec<u8>>) -> bool {
        matches!(self.trial(candidate), Trial::Fails { .. })
    }

    fn shrink_game(&self, game: &Moves) -> Option<Vec<u8>> {
        let encode = |commands: &[_]| Some(Moves::of(&Input::Duck(commands.to_vec()))?.encode());
        let commands: Vec<_> = game.commands().iter().map(|mv| mv.coordinates()).collect();
        encode(&shrink_game(&commands, None, &mut |candidate| self.trial(encode(candidate))))
    }

    fn shrink_mazes(&mut self, bytes: &[u8]) -> Option<Vec<u8>> {
        // The reference is too slow to shrink a large maze with, so it is the second choice.
        let own_target = std::mem::replace(&mut self.target, Target::CubeLarge);
        if !self.fails(Some(bytes.to_vec())) {
            self.target = own_target;
        }

        let encode = |mazes: &[Rows]| OddMazes(mazes.to_vec()).encode();
        let mazes = OddMazes::decode(bytes);
        let small = shrink_mazes(mazes.mazes(), None, &mut |mazes| self.trial(encode(mazes)));

        // Only a valid case reaches `test` and `export`, so mazes get a border if they still fail.
        let bordered: Option<Vec<Rows>> = small.iter().map(|rows| with_border(rows)).collect();
        match bordered {
            Some(bordered) if self.fails(encode(&bordered)) => encode(&bordered),
            _ => encode(&small),
        }
    }

    fn shrink_bytes(&self, bytes: &[u8]) -> Option<Vec<u8>> {
        let fewer = delete_chunks::<u8, ()>(bytes.to_vec(), |candidate| {
            Ok(self.fails(Some(candidate.clone())).then_some(candidate))
        });
        fewer.ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unrelated_failures_on_one_maze_get_different_names() {
        let bytes = Target::CubeMazes.encode(b"1\n1 4\nBBHH\n").unwrap();
        let differs = |text: &str| CorpusError::Disagreement(format!("maze 1: {text}"));
        for (failure, name) in [
            (
                differs("the fewest presses: got Some(4), expected Some(3)"),
                "1x4-fewest-presses-got-4-expected-3",
            ),
            (
                differs("the fewest presses, layer by layer: got Ok(None), expected Ok(Some(3))"),
                "1x4-fewest-presses-layer-by-layer-got-none-expected-3",
            ),
            (CorpusError::Hang(Duration::ZERO), "1x4-core-hangs"),
        ] {
            assert_eq!(failure_name(Target::CubeMazes, &bytes, &failure), name);
        }
    }
}
