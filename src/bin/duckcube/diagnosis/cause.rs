//! Naming the modelled fault that a program has.
//!
//! We try to build a copy of the program: our own solution, with a few faults planted in it, that
//! prints just what the program did on every input that was run. Wrong programs mostly have several
//! faults, so they are added one at a time, each to explain the first line that still differs.
//!
//! If the copy becomes exact, the cause is the one of its faults that makes it fail as the program
//! did. If it does not, the program does something that we have no model of, and nothing is named.

use super::recorder::Printed;
use crate::faults::{Fault, first_difference};
use duckcube::differential::tester::Failure;
use duckcube::judge::Problem;

/// No fault is believed unless it spoils at least so many of the runs.
const FEWEST_WRONG_RUNS: usize = 3;

/// The name of the fault behind a wrong answer. The shortest of the runs must come first.
pub(super) fn likely_cause(failure: &Failure, runs: &[Printed<'_>]) -> Option<String> {
    let suspects = Fault::suspects(failure.test.input.problem());
    let faults = exact_copy(&suspects, runs)?;

    let reported = Printed { test: &failure.test, output: &failure.run.stdout };
    let spoils = |fault, run: &Printed<'_>| {
        first_difference(&[fault], &run.test.input, &run.test.answer).is_some()
    };
    let cause = faults.into_iter().find(|&fault| {
        spoils(fault, &reported) && first_unexplained_line(&[fault], &reported).is_none()
    })?;
    let mut spoilt = runs.iter().filter(|run| spoils(cause, run));
    spoilt.nth(FEWEST_WRONG_RUNS - 1).map(|_| cause.name.clone())
}

/// The faults with which our solution prints what the program did in all of the runs.
fn exact_copy<'a>(suspects: &'a [Fault], runs: &[Printed<'_>]) -> Option<Vec<&'a Fault>> {
    let most_faults = match runs.first()?.test.input.problem() {
        Problem::Cube => 1,
        Problem::Duck => 3,
    };

    let mut faults = Vec::new();
    loop {
        let unexplained = |run| Some((run, first_unexplained_line(&faults, run)?));
        let Some((run, line)) = runs.iter().find_map(unexplained) else { return Some(faults) };
        if faults.len() == most_faults {
            return None;
        }

        // Of equals this takes the last, so the broadest fault is put there.
        let with_one_more = suspects.iter().rev().map(|fault| [&faults[..], &[fault]].concat());
        faults = with_one_more
            .filter(|more| first_unexplained_line(more, run).is_none_or(|later| later > line))
            .max_by_key(|more| explained_lines(more, runs))?;
    }
}

fn first_unexplained_line(faults: &[&Fault], run: &Printed<'_>) -> Option<usize> {
    first_difference(faults, &run.test.input, run.output)
}

/// Counts each run's lines up to the first that differs, since a game may go its own way after
/// that.
fn explained_lines(faults: &[&Fault], runs: &[Printed<'_>]) -> usize {
    let explained =
        |run| first_unexplained_line(faults, run).unwrap_or(run.test.input.case_count());
    runs.iter().map(explained).sum()
}
