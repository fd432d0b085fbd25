//! The two ends of a test: the solution that goes in, and the finding that comes out.

use super::failure::{Failure, Run, Verdict};
use super::samples::{Sample, Series};

/// A solution under test.
pub(super) trait Subject {
    /// The earliest sample of the series that fails. Every stored one must be tried.
    fn first_failure(&mut self, series: &Series) -> Option<Failure>;

    /// Runs the solution on a sample. Returns `None` if the stage's time is up.
    fn run(&mut self, sample: &Sample) -> Option<Run>;

    /// Runs the solution afresh, and says whether it fails on this sample every time.
    fn always_fails(&mut self, sample: &Sample) -> bool;

    /// Starts the clock for a stage, if there is a clock.
    fn begin_stage(&mut self, _name: &'static str) {}

    /// Whether a smaller input with this verdict would say more about the fault.
    fn is_worth_shrinking(&self, _verdict: Verdict) -> bool {
        true
    }
}

/// The failure to report, and how far it can be trusted.
pub(crate) struct Finding {
    pub(crate) failure: Failure,
    /// The number of mazes or commands before shrinking.
    #[cfg(feature = "cli")]
    pub(crate) original_case_count: usize,
    pub(crate) shrinking: Shrinking,
    /// Whether the solution failed each time that it was given the input again.
    pub(crate) repeats: bool,
}

/// How shrinking ended. Unless it is done, a smaller input may fail too.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Shrinking {
    Done,
    /// The time ran out, or the test was interrupted.
    CutShort,
    /// Its result did not fail every time, so the failure is the one that was first found.
    Undone,
}

impl Finding {
    /// A failure that is not shrunk yet, and is taken to repeat.
    pub(super) fn new(failure: Failure) -> Finding {
        Finding {
            #[cfg(feature = "cli")]
            original_case_count: failure.sample.input.case_count(),
            failure,
            shrinking: Shrinking::Done,
            repeats: true,
        }
    }
}
