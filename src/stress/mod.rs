//! Testing someone else's program: find a failure, shrink it, and say why it is one.

mod cause;
pub(crate) mod faults;
mod find;
mod orphans;
mod program;
mod report;
mod verdict;

pub(crate) use program::{Halt, Program};
pub(crate) use report::Report;

use crate::differential::compare;
use crate::differential::shrink::{Trial, shrink};
use crate::judge::Problem;
use indicatif::ProgressBar;
use std::time::{Duration, Instant};
use verdict::{Failure, Sample};

/// Shrinking may take as long as the search was allowed to, and at least this.
const SHRINK_TIME: Duration = Duration::from_secs(15);

/// Runs the corpus, then inputs generated from `seed` until `time` is used.
pub(crate) fn test(
    problem: Problem,
    program: &Program,
    seed: u64,
    time: Duration,
    progress: &ProgressBar,
) -> Result<Report, Halt> {
    let Some(failure) = find::first_failure(problem, program, seed, time, progress)? else {
        return Ok(Report::accepted(seed, program.runs()));
    };
    let found_with = failure.case.input.case_count();
    let (failure, cut_short) = smallest(failure, program, time.max(SHRINK_TIME), progress);
    // The core's answers are the expected ones; nobody is blamed without the reference too.
    compare(&failure.case.input).map_err(Halt::OwnFault)?;
    progress.set_message("looking for the cause");
    let cause = cause::likely_cause(&failure, program);
    Ok(Report::failed(seed, program, failure, report::Notes { found_with, cut_short, cause }))
}

/// The smallest failure with the same verdict, and whether the search for it was cut short.
fn smallest(
    first: Failure,
    program: &Program,
    time: Duration,
    progress: &ProgressBar,
) -> (Failure, bool) {
    let (started, mut cut_short) = (Instant::now(), false);
    let mut failures = Vec::new();
    let best = shrink(&first.case.input, first.wrong_line, &mut |input| {
        progress.set_message(format!(
            "{}: shrinking, {} runs",
            first.verdict().code(),
            program.runs()
        ));
        let case = Sample { input: input.clone(), spaced: first.case.spaced };
        match (started.elapsed() < time).then(|| case.judge(program)) {
            Some(Ok(Some(failure))) if failure.verdict() == first.verdict() => {
                let trial = Trial::Fails(failure.wrong_line);
                failures.push(failure);
                trial
            }
            Some(Ok(_)) => Trial::Passes,
            Some(Err(_)) | None => {
                cut_short = true;
                Trial::Stop
            }
        }
    });
    (failures.into_iter().find(|failure| failure.case.input == best).unwrap_or(first), cut_short)
}
