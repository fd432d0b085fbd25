//! Panics as findings.
//!
//! An engine that panics is as wrong as one that gives a wrong answer, and its input needs to be
//! reported and shrunk in the same way. So the harness catches the panic and keeps its message.

use crate::judge::internal::excerpt;
use std::cell::Cell;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

/// What a panic said, and where.
#[derive(Clone, Debug)]
pub struct Panic {
    message: String,
    /// The file and line. Only the panic hook learns them, so they are lost if it is replaced.
    place: Option<String>,
}

impl fmt::Display for Panic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // A failed `assert_eq!` has three lines, and a difference must be one.
        let lines: Vec<&str> = self.message.lines().map(str::trim).collect();
        write!(f, "a panic: {}", excerpt(&lines.join("; "), 300))?;
        match &self.place {
            Some(place) => write!(f, " (at {place})"),
            None => Ok(()),
        }
    }
}

thread_local! {
    /// Whether this thread is inside [`catch_quietly`].
    static IS_QUIET: Cell<bool> = const { Cell::new(false) };
    /// Where the panic that is being caught began.
    static PLACE: Cell<Option<String>> = const { Cell::new(None) };
}

/// Runs `work`, and turns a panic into an error. The panic is not printed, since shrinking repeats
/// it hundreds of times.
pub fn catch_quietly<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    static WRAP_HOOK: Once = Once::new();
    WRAP_HOOK.call_once(wrap_hook);

    let was_quiet = IS_QUIET.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_QUIET.set(was_quiet);

    result.map_err(|payload| {
        // `panic!` throws a `String` if it has something to format, and otherwise a `&str`.
        let message = if let Some(message) = payload.downcast_ref::<String>() {
            message
        } else if let Some(message) = payload.downcast_ref::<&str>() {
            *message
        } else {
            "no message"
        };
        Panic { message: message.to_string(), place: PLACE.take() }
    })
}

/// There is one panic hook for the whole process. This wraps it, for good, in one that only notes
/// the place on a thread that is inside [`catch_quietly`]. Every other panic prints as before.
fn wrap_hook() {
    let earlier_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if IS_QUIET.get() {
            PLACE.set(info.location().map(|place| format!("{}:{}", place.file(), place.line())));
        } else {
            earlier_hook(info);
        }
    }));
}
