//! The progress bar of the jobs that take long.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::time::Duration;

/// A bar on standard error, if that is a terminal. It vanishes when it is dropped.
///
/// It is drawn from its first stage on. Its clock runs by itself, since one step may take long.
pub(crate) struct Bar(ProgressBar);

impl Bar {
    pub(crate) fn new() -> Bar {
        let style = ProgressStyle::with_template("[{bar:24}] {elapsed:>3} {prefix} {wide_msg}")
            .expect("the template is valid");
        Bar(ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear))
    }

    /// For a job that is one step of a stage which is already shown.
    pub(crate) fn hidden() -> Bar {
        Bar(ProgressBar::hidden())
    }

    /// A stage begins, which is done after this many steps.
    pub(crate) fn begin(&self, stage: &str, steps: u64) {
        self.0.set_prefix(stage.to_string());
        self.0.set_length(steps);
        self.0.set_message("");
        self.0.reset();
        if !self.0.is_hidden() {
            self.0.enable_steady_tick(Duration::from_millis(200));
        }
    }

    /// This many steps of the stage are done.
    pub(crate) fn advance(&self, done: u64) {
        self.0.set_position(done);
    }

    /// Says more about the current step.
    pub(crate) fn show(&self, detail: &str) {
        self.0.set_message(format!("({detail})"));
    }

    /// A stage with a step for each item.
    pub(crate) fn over<'a, T>(&self, stage: &str, items: &'a [T]) -> impl Iterator<Item = &'a T> {
        self.begin(stage, items.len() as u64);
        (0..).zip(items).map(|(done, item)| {
            self.advance(done);
            item
        })
    }
}
