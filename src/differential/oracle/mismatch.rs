//! Comparing two values, and reporting it when they differ.
//!
//! Every comparison in every oracle goes through [`same`], which yields a [`Difference`]. That says
//! what differs but not where. The oracle's outer loop knows the input, and turns it into a
//! [`Mismatch`].

use crate::differential::panics;
use std::fmt::{self, Debug};

/// A disagreement with the reference.
///
/// `Display` and `Debug` both say what differs, and end with text that reproduces it.
#[derive(Clone, PartialEq, Eq)]
pub struct Mismatch {
    pub(crate) difference: String,
    pub(crate) reproducer: String,
}

impl Mismatch {
    /// Judge text for `duckcube solve`, or a FEN for `duckcube perft`. In a finding on raw
    /// bytes, those that are unsafe to print are escaped as in a Rust byte string, such as `\r` or
    /// `\xff`. The fuzzer's own file has the exact bytes.
    pub fn reproducer(&self) -> &str {
        &self.reproducer
    }

    /// What differs, in one line.
    pub fn difference(&self) -> &str {
        &self.difference
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\non this input:\n{}", self.difference, self.reproducer)
    }
}

/// `unwrap` prints with `Debug`, and that is how most people will meet a mismatch.
impl Debug for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Mismatch {}

/// Nothing, or the first disagreement.
pub type Compared = Result<(), Mismatch>;

/// What differs, before it is known on which input.
pub(super) struct Difference(pub(super) String);

/// The result of one or more comparisons, which `?` ends at the first difference.
pub(super) type Same<T = ()> = Result<T, Difference>;

/// The one place where values are compared. `what` is only formatted if they differ.
#[cfg_attr(test, track_caller)]
pub(super) fn same<T: PartialEq + Debug>(what: impl fmt::Display, got: T, expected: T) -> Same {
    if got == expected {
        return Ok(());
    }
    #[cfg(test)]
    {
        let place = std::panic::Location::caller();
        FAILED_AT.with_borrow_mut(|places| places.push(place));
    }
    Err(Difference(format!("{what}: got {got:?}, expected {expected:?}")))
}

#[cfg(test)]
thread_local! {
    /// The calls of [`same`] that have failed on this thread. A test uses them to check that
    /// every call can be made to fail.
    pub(super) static FAILED_AT: std::cell::RefCell<Vec<&'static std::panic::Location<'static>>> =
        const { std::cell::RefCell::new(Vec::new()) };
}

/// Runs some comparisons, in which a panic counts as a difference.
pub(super) fn guarded<T>(comparisons: impl FnOnce() -> Same<T>) -> Same<T> {
    match panics::catch(comparisons) {
        Ok(result) => result,
        Err(panic) => Err(Difference(panic.to_string())),
    }
}

impl Difference {
    /// Says in front of the difference when it arose.
    pub(super) fn prefixed(self, when: impl fmt::Display) -> Difference {
        Difference(format!("{when}, {}", self.0))
    }

    /// The mismatch in a maze or command, which is numbered from 1.
    pub(super) fn in_case(self, noun: &str, number: usize, reproducer: String) -> Mismatch {
        Mismatch { difference: format!("{noun} {number}: {}", self.0), reproducer }
    }

    /// The mismatch on raw bytes, which need not be text.
    pub(super) fn on_bytes(self, bytes: &[u8]) -> Mismatch {
        let lines = bytes.split(|&byte| byte == b'\n');
        let escaped: Vec<String> = lines.map(|line| line.escape_ascii().to_string()).collect();
        Mismatch { difference: self.0, reproducer: escaped.join("\n") }
    }
}
