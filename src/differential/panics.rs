//! Panics as findings.

use std::panic::{self, AssertUnwindSafe};
use std::{cell::Cell, fmt, sync::Once};

/// What a panic said.
#[derive(Clone, Debug)]
pub(crate) struct Panic(String);

impl fmt::Display for Panic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a panic: {}", crate::printable::excerpt(&self.0, 200))
    }
}

pub(crate) fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let owned = payload.downcast_ref::<String>().map(String::as_str);
        Panic(owned.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no message").into())
    })
}

/// Like [`catch`], but prints nothing: shrinking repeats a panic hundreds of times. Other
/// threads' panics print as before.
pub(crate) fn catch_quietly<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    thread_local!(static QUIET: Cell<bool> = const { Cell::new(false) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let loud = panic::take_hook();
        panic::set_hook(Box::new(move |info| _ = (!QUIET.get()).then(|| loud(info))));
    });
    let before = QUIET.replace(true);
    let result = catch(work);
    QUIET.set(before);
    result
}
