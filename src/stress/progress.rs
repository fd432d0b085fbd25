//! A one-line progress bar on standard error, if that is a terminal.
//!
//! Not `indicatif`: it links the C maths library, and loading that adds 6% to every
//! judge-sized run of `solve`.

use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

const CELLS: usize = 24;
const WIDTH: usize = 76;
const REDRAW: Duration = Duration::from_millis(100);

pub(super) struct Progress {
    started: Instant,
    total: Duration,
    /// When the next drawing is due; `None` off a terminal.
    due: Option<Mutex<Instant>>,
}

impl Progress {
    pub(super) fn start(total: Duration) -> Progress {
        let started = Instant::now();
        Progress { started, total, due: io::stderr().is_terminal().then(|| Mutex::new(started)) }
    }

    pub(super) fn show(&self, message: std::fmt::Arguments<'_>) {
        if let Some(Ok(mut due)) = self.due.as_ref().map(Mutex::try_lock)
            && *due <= Instant::now()
        {
            *due = Instant::now() + REDRAW;
            let share = self.started.elapsed().div_duration_f64(self.total).min(1.0);
            draw(&format!("[{:<CELLS$}] {message}", "#".repeat((share * CELLS as f64) as usize)));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.due.is_some() {
            draw("");
        }
    }
}

fn draw(line: &str) {
    // Losing the bar is no reason to stop.
    let _ = io::stderr().write_all(format!("\r{line:<WIDTH$.WIDTH$}\r").as_bytes());
}
