//! From a fuzzer's file to a case worth keeping.
//!
//! An *artifact* is the file that a fuzzer writes when its target fails: by a mismatch, a panic, a
//! hang, or by running out of memory. Its bytes mean something only to that target, and most of
//! them have nothing to do with the failure. So the artifact is shrunk, decoded to text, and named.
//!
//! An artifact that does not fail, perhaps because the core has been fixed, is kept whole.

use super::case::Case;
use super::guard::{CoreFailure, patience_for};
use super::isolated;
use super::label::{Label, slug};
use super::store::Entry;
use crate::progress::Bar;
use anyhow::Result;
use duckcube::differential::model::rows::{Rows, judge_text, with_border};
use duckcube::differential::shrinking::{GAME, MAZES, Strategy, Trial};
use duckcube::differential::{Target, by_reference, coverage};
use duckcube::judge::Input;
use std::mem::discriminant;
use std::time::{Duration, Instant};

/// Each candidate that hangs costs this much. A fuzzer's inputs take a small part of it.
const PATIENCE_FOR_CANDIDATES: Duration = Duration::from_millis(700);
/// Shrinking then stops with the best so far.
const LONGEST_SHRINKING: Duration = Duration::from_secs(30);

/// The case that a target's bytes stand for, shrunk for as long as the core fails on it.
pub(crate) fn from_artifact(target: Target, bytes: &[u8], bar: &Bar) -> Result<Entry> {
    bar.begin("running the artifact", 1);
    let Some(failure) = failure_on(target, bytes)? else {
        let case = Case::of_artifact(target, bytes);
        let name = slug(&case.in_words());
        return Ok(Entry { case, label: Label::Like(name), note: None, known_failure: None });
    };

    bar.begin("shrinking", LONGEST_SHRINKING.as_secs());
    let mut trials = Trials { target, failure: &failure, started: Instant::now(), bar };
    let small = target.encode(&trials.smallest_text(bytes)).unwrap_or_else(|| bytes.into());

    // A candidate may only have been slow, so the result has to fail with the full patience.
    bar.begin("running the result", 1);
    let (case, failure) = match failure_on(target, &small)? {
        Some(small_failure) => (Case::of_artifact(target, &small), small_failure),
        None => (Case::of_artifact(target, bytes), failure),
    };
    Ok(Entry {
        label: Label::Like(failure_name(target, &case, &failure)),
        note: Some(format!("Found by {}: {failure}", target.name())),
        known_failure: Some(failure.into()),
        case,
    })
}

/// A hang is likely here, and a person is waiting, so the usual margin for a busy machine is cut.
fn failure_on(target: Target, bytes: &[u8]) -> Result<Option<CoreFailure>> {
    isolated::failure(target, bytes, patience_for(&target.decode(bytes)) / 4)
}

/// Tells whether the core fails on a smaller input in the same way.
struct Trials<'a> {
    target: Target,
    failure: &'a CoreFailure,
    started: Instant,
    bar: &'a Bar,
}

impl Trials<'_> {
    fn smallest_text(&mut self, bytes: &[u8]) -> Vec<u8> {
        let text = self.target.decode(bytes);
        let reading = by_reference::read(self.target.problem(), &text);
        match self.target {
            Target::DuckMoves | Target::DuckLong => {
                let text_of = |game: &[_]| Input::Duck(game.to_vec()).to_string().into_bytes();
                let game = by_reference::commands(&reading);
                text_of(&GAME.shrink(&game, None, &mut |game| self.of_text(&text_of(game))))
            }
            Target::CubeMazes | Target::CubeLarge => {
                judge_text(&self.smallest_mazes(&by_reference::mazes(&reading))).into()
            }
            _ => {
                let mut trial = |bytes: &[u8]| self.of_bytes(bytes);
                self.target.decode(&Strategy::DELETING.shrink(bytes, None, &mut trial))
            }
        }
    }

    fn smallest_mazes(&mut self, mazes: &[Rows]) -> Vec<Rows> {
        // The reference is too slow to shrink a large maze with, so it is the second choice.
        let own_target = std::mem::replace(&mut self.target, Target::CubeLarge);
        if !matches!(self.of_mazes(mazes), Trial::Fails { .. }) {
            self.target = own_target;
        }
        let small = MAZES.shrink(mazes, None, &mut |mazes| self.of_mazes(mazes));

        // Only a valid case reaches `test` and `export`, so mazes get a border if they still fail.
        let bordered: Option<Vec<Rows>> = small.iter().map(|rows| with_border(rows)).collect();
        bordered.filter(|it| matches!(self.of_mazes(it), Trial::Fails { .. })).unwrap_or(small)
    }

    fn of_mazes(&self, mazes: &[Rows]) -> Trial {
        self.of_text(judge_text(mazes).as_bytes())
    }

    fn of_text(&self, text: &[u8]) -> Trial {
        self.target.encode(text).map_or(Trial::Passes, |bytes| self.of_bytes(&bytes))
    }

    fn of_bytes(&self, bytes: &[u8]) -> Trial {
        let elapsed = self.started.elapsed();
        if elapsed > LONGEST_SHRINKING {
            return Trial::Stop;
        }
        self.bar.advance(elapsed.as_secs());
        match isolated::failure(self.target, bytes, PATIENCE_FOR_CANDIDATES) {
            Ok(Some(failure)) => Trial::of(discriminant(&failure) == discriminant(self.failure)),
            Ok(None) => Trial::Passes,
            Err(_) => Trial::Stop,
        }
    }
}

fn rule_name(case: &Case) -> Option<String> {
    Some(slug(&coverage::most_telling(&case.input()?)?.to_string()))
}

/// A shrunk game ends in the command that goes wrong, so it is named after that command's rule. A
/// maze shows the same few rules whatever the fault, so it and all else are named after what
/// differs.
fn failure_name(target: Target, case: &Case, failure: &CoreFailure) -> String {
    let what = match failure {
        CoreFailure::Disagreement(difference) => without_case_number(difference),
        CoreFailure::Hang(_) => "core hangs",
        CoreFailure::Panic(_) | CoreFailure::Death(_) => "core dies",
    };
    match target {
        Target::DuckMoves | Target::DuckLong => rule_name(case).unwrap_or_else(|| slug(what)),
        Target::CubeMazes | Target::CubeLarge => {
            let mazes = by_reference::mazes(&by_reference::read(case.problem, &case.bytes));
            let size = mazes.last().map(|rows| format!("{}x{}", rows.len(), rows[0].len()));
            slug(&format!("{} {what}", size.unwrap_or_default()))
        }
        _ => slug(what.split_once(": got ").map_or(what, |(subject, _)| subject)),
    }
}

/// A difference in a list of mazes starts with `maze N: `.
fn without_case_number(difference: &str) -> &str {
    match difference.split_once(": ") {
        Some((case, rest)) if case.starts_with("maze ") => rest,
        _ => difference,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use duckcube::judge::Problem;

    #[test]
    fn unrelated_failures_on_one_maze_get_different_names() {
        let case = Case::of_text(Problem::Cube, b"1\n1 4\nBBHH\n".into());
        let differs = |text: &str| CoreFailure::Disagreement(format!("maze 1: {text}"));
        for (failure, name) in [
            (
                differs("the fewest presses: got Some(4), expected Some(3)"),
                "1x4-fewest-presses-got-4-expected-3",
            ),
            (CoreFailure::Hang(Duration::ZERO), "1x4-core-hangs"),
        ] {
            assert_eq!(failure_name(Target::CubeMazes, &case, &failure), name);
        }
    }
}
