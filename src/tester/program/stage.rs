//! The clock of one stage of a test, such as the search or the shrinking.

use crate::progress::Progress;
use std::time::{Duration, Instant};

/// A stage that has begun.
pub(super) struct Stage<'a> {
    name: &'static str,
    started: Instant,
    allowance: Duration,
    progress: &'a dyn Progress,
}

/// A stage that had to end before its work was done.
pub(crate) struct Unfinished {
    /// Words such as `shrinking`.
    pub(crate) stage: &'static str,
    pub(crate) cutoff: Cutoff,
}

/// What ended a stage early.
pub(crate) enum Cutoff {
    /// It had used this allowance.
    Time(Duration),
    CtrlC,
    /// The program could not be run any more, for this reason.
    Error(String),
}

impl<'a> Stage<'a> {
    pub(super) fn begin(
        name: &'static str,
        allowance: Duration,
        progress: &'a dyn Progress,
    ) -> Stage<'a> {
        progress.begin(name, allowance.as_millis() as u64);
        Stage { name, started: Instant::now(), allowance, progress }
    }

    pub(super) fn is_time_up(&self) -> bool {
        self.started.elapsed() >= self.allowance
    }

    pub(super) fn show_progress(&self, detail: &str) {
        self.progress.advance(self.started.elapsed().as_millis() as u64, detail);
    }

    /// The record that this stage ends early: by a halt if there is one, and else by its clock.
    pub(super) fn unfinished(&self, halt: Option<Cutoff>) -> Unfinished {
        Unfinished { stage: self.name, cutoff: halt.unwrap_or(Cutoff::Time(self.allowance)) }
    }
}
