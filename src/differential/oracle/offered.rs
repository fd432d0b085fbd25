//! Finding out whether an engine offers an optional method.
//!
//! The engine traits have methods that an engine may leave out, and what it leaves out must not be
//! compared. Rust cannot ask whether a default method was overridden, and no return value is free
//! to mean "not offered": an empty list of checkers, or no route, is a real answer. So each default
//! method leaves a note on its thread, and the oracle looks for the note after the call.

use std::cell::Cell;

thread_local! {
    static WAS_DEFAULT: Cell<bool> = const { Cell::new(false) };
}

/// The body of an optional method's default. The value that it returns means nothing.
pub(super) fn not_offered<T: Default>() -> T {
    WAS_DEFAULT.set(true);
    T::default()
}

/// Calls an optional method, and returns its result if the engine has one of its own.
pub(super) fn offered<T>(method: impl FnOnce() -> T) -> Option<T> {
    WAS_DEFAULT.set(false);
    let result = method();
    if WAS_DEFAULT.get() { None } else { Some(result) }
}
