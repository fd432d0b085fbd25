//! The progress bar of the commands that take long.

use crate::progress::Progress;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::time::Duration;

/// A bar on standard error, if that is a terminal. It vanishes when it is dropped.
///
/// It is drawn from its first stage on. Its clock runs by itself, since one step may take long.
pub(super) struct Bar(ProgressBar);

impl Bar {
    pub(super) fn new() -> Bar {
        let style = ProgressStyle::with_template("[{bar:24}] {elapsed:>3} {prefix} {wide_msg}")
            .expect("the template is valid");
        Bar(ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear))
    }
}

impl Progress for Bar {
    fn begin(&self, stage: &str, steps: u64) {
        self.0.set_prefix(stage.to_string());
        self.0.set_length(steps);
        self.0.set_message("");
        self.0.reset();
        if !self.0.is_hidden() {
            self.0.enable_steady_tick(Duration::from_millis(200));
        }
    }

    fn advance(&self, done: u64, detail: &str) {
        self.0.set_position(done);
        self.0.set_message(if detail.is_empty() { String::new() } else { format!("({detail})") });
    }
}
