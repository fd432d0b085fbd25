//! Testing someone else's program: find a failure, shrink it, and say why it is one.

mod cause;
mod evidence;
mod faults;
mod hints;
pub(crate) mod launcher;
mod orphans;
mod program;
mod report;
mod trials;
mod verdict;

pub(crate) use program::{Halt, Program};
pub(crate) use report::Report;
pub(crate) use trials::Options;

use crate::differential::find::find_and_shrink;
use crate::differential::samples::Sample;
use indicatif::ProgressBar;
use trials::Trials;

/// Runs `own`, the corpus, and then generated inputs until the time is used.
pub(crate) fn test(
    program: &Program,
    options: Options,
    own: Vec<Sample>,
    progress: &ProgressBar,
) -> Result<Report, Halt> {
    let mut trials = Trials::new(program, options, progress);
    let found =
        find_and_shrink(&mut trials, options.problem, own, options.seed).map_err(Halt::OwnFault)?;
    match (found, trials.halt.take()) {
        (None, Some(halt)) => Err(halt),
        (found, _) => Ok(Report::new(found, &mut trials)),
    }
}
