//! Panics as findings.
//!
//! An engine that panics is as wrong as one that gives a wrong answer, and its input needs to be
//! reported and shrunk in the same way. So the harness catches the panic and keeps its message.

use crate::printable::excerpt;
use std::cell::Cell;
use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

/// What a panic said.
#[derive(Clone, Debug)]
pub(crate) struct Panic(String);

impl fmt::Display for Panic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a panic: {}", excerpt(&self.0, 200))
    }
}

/// Runs `work`, and turns a panic into an error. The panic hook still prints it.
pub(crate) fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        // `panic!` throws a `String` if it has something to format, and otherwise a `&str`.
        if let Some(message) = payload.downcast_ref::<String>() {
            Panic(message.clone())
        } else if let Some(message) = payload.downcast_ref::<&str>() {
            Panic(message.to_string())
        } else {
            Panic("no message".to_string())
        }
    })
}

thread_local! {
    /// Whether this thread is inside [`catch_quietly`].
    static IS_QUIET: Cell<bool> = const { Cell::new(false) };
}

/// Like [`catch`], but prints nothing, since shrinking repeats a panic hundreds of times.
///
/// There is one panic hook for the whole process. The first call wraps it, for good, in one that
/// stays silent on a thread that is inside this function. Every other panic prints as before.
pub(crate) fn catch_quietly<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    static WRAP_HOOK: Once = Once::new();
    WRAP_HOOK.call_once(|| {
        let earlier_hook = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            if !IS_QUIET.get() {
                earlier_hook(info);
            }
        }));
    });

    let was_quiet = IS_QUIET.replace(true);
    let result = catch(work);
    IS_QUIET.set(was_quiet);
    result
}
