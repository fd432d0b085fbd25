//! From a failure of the core to a case worth keeping, which is called a *regression*.
//!
//! The core may fail by a mismatch, a panic, a hang, or by running out of memory. The input is
//! shrunk for as long as its *replay* fails in that way. So whichever target found it, the stored
//! case guards against the bug.

use super::isolated;
use super::smallest::smallest;
use crate::corpus::{
    Case, Category, CoreFailure, Duplicate, Entry, Label, Store, Stored, patience_for, slug,
    stored_in,
};
use crate::progress::Bar;
use anyhow::Result;
use duckcube::differential::{by_reference, coverage};
use duckcube::judge::Problem;
use std::mem::discriminant;
use std::path::Path;
use std::time::Duration;

/// Each candidate that hangs costs this much. A fuzzer's inputs take a small part of it.
const PATIENCE_FOR_CANDIDATES: Duration = Duration::from_millis(700);

/// How the note of a regression starts.
const FOUND_BY: &str = "Found by ";

/// A stored case on which the core fails.
pub(crate) struct Regression {
    pub(crate) stored: Stored,
    pub(crate) failure: CoreFailure,
    /// Whether it has only just been stored.
    pub(crate) is_new: bool,
}

impl Regression {
    /// A regression in the corpus at `dir` whose bug has not been fixed.
    pub(super) fn unfixed(dir: &Path) -> Result<Option<Regression>> {
        for problem in Problem::ALL {
            for stored in stored_in(dir, problem)? {
                if stored.note().starts_with(FOUND_BY)
                    && let Some(failure) = failure_on(&stored.case)?
                {
                    return Ok(Some(Regression { stored, failure, is_new: false }));
                }
            }
        }
        Ok(None)
    }

    /// Shrinks and stores a case, if the core fails on it.
    pub(super) fn store(case: &Case, finder: &str, dir: &Path) -> Result<Option<Regression>> {
        let Some(entry) = entry_for_failure(case, finder, &Bar::new())? else { return Ok(None) };
        let (case, failure) = (entry.case.clone(), entry.failure.clone());
        let (path, is_new) = match Store::open(dir, case.problem)?.add(entry, &Bar::new()) {
            Ok(stored) => (stored.path, true),
            Err(error) => (error.downcast::<Duplicate>()?.0, false),
        };
        Ok(failure.map(|failure| Regression { stored: Stored { path, case }, failure, is_new }))
    }
}

/// If the core fails on a case: that case, shrunk and named. `finder` is what came upon it.
pub(crate) fn entry_for_failure(case: &Case, finder: &str, bar: &Bar) -> Result<Option<Entry>> {
    bar.begin("running the input", 1);
    let Some(failure) = failure_on(case)? else { return Ok(None) };

    let mut fails_alike = |candidate: &Case| {
        let other = isolated::failure(candidate, PATIENCE_FOR_CANDIDATES)?;
        Ok(other.is_some_and(|other| discriminant(&other) == discriminant(&failure)))
    };
    let small = smallest(case, &mut fails_alike, bar)?;

    // A candidate may only have been slow, so the result has to fail with the full patience.
    bar.begin("running the result", 1);
    let (case, failure) = match failure_on(&small)? {
        Some(small_failure) => (small, small_failure),
        None => (case.clone(), failure),
    };
    let label = Label::Like(failure_name(&case, &failure));
    let note = Some(format!("{FOUND_BY}{finder}: {failure}"));
    Ok(Some(Entry { case, label, note, failure: Some(failure) }))
}

/// A hang is likely here, and a person is waiting, so the usual margin for a busy machine is cut.
pub(super) fn failure_on(case: &Case) -> Result<Option<CoreFailure>> {
    isolated::failure(case, patience_for(&case.bytes) / 4)
}

/// A shrunk game ends in the command that goes wrong, so it is named after that command's rule. A
/// maze shows the same few rules whatever the fault, so it and all else are named after what
/// differs.
fn failure_name(case: &Case, failure: &CoreFailure) -> String {
    let what = match failure {
        CoreFailure::Disagreement(difference) => without_case_number(difference),
        CoreFailure::Hang(_) => "core hangs",
        CoreFailure::Panic(_) | CoreFailure::Death(_) => "core dies",
    };
    match (case.category, case.problem) {
        (Category::Valid, Problem::Duck) => {
            let rule = case.input().and_then(|input| coverage::most_telling(&input));
            slug(&rule.map_or(what.into(), |rule| rule.to_string()))
        }
        (Category::Valid | Category::Lenient, Problem::Cube) => {
            let mazes = by_reference::mazes(&by_reference::read(case.problem, &case.bytes));
            let size = mazes.last().map(|rows| format!("{}x{}", rows.len(), rows[0].len()));
            slug(&format!("{} {}", size.unwrap_or_default(), without_asides(what)))
        }
        _ => slug(&without_asides(what.split_once(": got ").map_or(what, |(subject, _)| subject))),
    }
}

/// A difference may say in braces what the oracle had chosen.
fn without_asides(difference: &str) -> String {
    difference.split(['{', '}']).step_by(2).collect()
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
            assert_eq!(failure_name(&case, &failure), name);
        }
    }
}
