//! Finding a failure and making it small, for a function and for a program alike.
//!
//! 1. Run the tests of a series until one fails.
//! 2. Run that one again. Shrinking a failure that comes and goes would lead nowhere.
//! 3. Shrink it, keeping its verdict.
//! 4. Run the result again, and have the reference confirm the answer that we expect.

use super::failure::{Failure, Run};
use super::own_fault::{OwnFault, ensure_blame_is_fair, ensure_core_is_right};
use super::series::{Series, Test, has_blank_lines};
use crate::differential::shrinking::{Trial, shrink_input};
use std::time::{Duration, Instant};

/// To see whether a failure repeats, it is run this many times, or for `RERUN_TIME` if that is
/// sooner.
const MOST_RERUNS: usize = 8;
const RERUN_TIME: Duration = Duration::from_secs(1);

/// Anything that answers judge text.
pub trait Solution {
    /// Runs it on a test. Returns `None` if there is no more time in this stage.
    fn run(&mut self, test: &Test) -> Option<Run>;

    /// The index of the test to run next, when those before `untried` have passed. A solution may
    /// skip tests that it knows to pass. `None` ends the search, which must not be before the
    /// stored tests are through.
    fn next_test(&mut self, series: &Series, untried: usize) -> Option<usize>;

    /// Starts the clock for a stage, if there is a clock.
    fn begin(&mut self, _stage: Stage) {}
}

/// What the runs are for.
#[derive(Clone, Copy, PartialEq)]
pub enum Stage {
    Searching,
    Repeating,
    Shrinking,
    /// Finding out more about a failure that has been shrunk.
    Diagnosing,
}

/// The failure to report, and how far it can be trusted.
pub struct Finding {
    pub failure: Failure,
    /// The number of mazes or commands before shrinking.
    pub original_case_count: usize,
    pub shrinking: Shrinking,
    /// Whether the solution failed each time that it was given the input again.
    pub repeats: bool,
}

/// How shrinking ended. Unless it is done, a smaller input may fail too.
#[derive(Clone, Copy, PartialEq)]
pub enum Shrinking {
    /// It ran to its end, or there was no point in it.
    Done,
    /// The time ran out, or the test was interrupted.
    CutShort,
    /// Its result did not fail every time, so the failure is the one that was first found.
    Undone,
}

/// Returns the smallest failure that it can find, or `None` if the solution passes.
pub fn find_failure(
    solution: &mut dyn Solution,
    series: &Series,
) -> Result<Option<Finding>, OwnFault> {
    ensure_core_is_right(&series.stored)?;
    let Some(failure) = first_failure(solution, series) else { return Ok(None) };

    let mut finding = Finding {
        original_case_count: failure.test.input.case_count(),
        repeats: always_fails(solution, &failure.test),
        shrinking: Shrinking::Done,
        failure,
    };
    // An input that is shrunk to the very limit would show nothing but the limit.
    if finding.repeats && !finding.failure.is_only_over_a_limit() {
        let (small, shrinking) = shrink(solution, &finding.failure);
        if always_fails(solution, &small.test) {
            finding = Finding { failure: small, shrinking, ..finding };
        } else {
            // Shrinking was misled, by chance or at the edge of a limit.
            finding.shrinking = Shrinking::Undone;
            finding.repeats = always_fails(solution, &finding.failure.test);
        }
    }

    ensure_blame_is_fair(&finding.failure)?;
    Ok(Some(finding))
}

fn first_failure(solution: &mut dyn Solution, series: &Series) -> Option<Failure> {
    solution.begin(Stage::Searching);
    let mut untried = 0;
    loop {
        let index = solution.next_test(series, untried)?;
        let test = series.get(index);
        let run = solution.run(&test)?;
        if let Some(failure) = Failure::of(&test, run) {
            return Some(failure);
        }
        untried = index + 1;
    }
}

/// If there can be no more runs, as after Ctrl-C, what was seen stands.
fn always_fails(solution: &mut dyn Solution, test: &Test) -> bool {
    solution.begin(Stage::Repeating);
    let started = Instant::now();
    (0..MOST_RERUNS)
        .take_while(|&done| done == 0 || started.elapsed() < RERUN_TIME)
        .map_while(|_| solution.run(test))
        .all(|run| Failure::of(test, run).is_some())
}

/// The smallest failure that the shrinker reaches without changing the verdict.
fn shrink(solution: &mut dyn Solution, original: &Failure) -> (Failure, Shrinking) {
    solution.begin(Stage::Shrinking);
    let mut best = original.clone();
    let mut shrinking = Shrinking::Done;
    shrink_input(&original.test.input, original.wrong_line, &mut |candidate| {
        let test = Test::new(candidate.clone(), has_blank_lines(&original.test.text));
        let Some(run) = solution.run(&test) else {
            shrinking = Shrinking::CutShort;
            return Trial::Stop;
        };
        match Failure::of(&test, run) {
            Some(failure) if failure.verdict() == original.verdict() => {
                best = failure;
                Trial::Fails { wrong_case: best.wrong_line }
            }
            _ => Trial::Passes,
        }
    });
    (best, shrinking)
}
