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
    Err(Difference::between(&what, &got, &expected))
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
    match panics::catch_quietly(comparisons) {
        Ok(result) => result,
        Err(panic) => Err(Difference(panic.to_string())),
    }
}

impl Difference {
    fn between(what: &dyn fmt::Display, got: &dyn Debug, expected: &dyn Debug) -> Difference {
        let got = format!("{got:?}");
        let expected = format!("{expected:?}");
        if got == expected {
            return Difference(format!("{what}: both are {got}, but their private fields differ"));
        }

        let pairs = got.chars().zip(expected.chars());
        let agreed = pairs.take_while(|(got, expected)| got == expected).count();
        let got = around(&got, agreed);
        let expected = around(&expected, agreed);
        Difference(format!("{what}: got {got}, expected {expected}"))
    }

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

/// The part of a value's text around the character with this index. Two long lists would be
/// unreadable, so the place where they first differ stands for them.
fn around(text: &str, index: usize) -> String {
    /// A FEN is shorter than this, and so is never cut.
    const LONGEST_WHOLE: usize = 100;
    const CONTEXT: usize = 30;

    let length = text.chars().count();
    if length <= LONGEST_WHOLE {
        return text.to_string();
    }
    let start = index.saturating_sub(CONTEXT);
    let end = length.min(index + CONTEXT);
    let part: String = text.chars().take(end).skip(start).collect();
    let before = if start > 0 { "..." } else { "" };
    let after = if end < length { "..." } else { "" };
    format!("{before}{part}{after}")
}

#[cfg(test)]
mod tests {
    use super::Difference;

    #[test]
    fn long_values_are_cut_to_their_first_difference() {
        let expected: Vec<u32> = (100..200).collect();
        let mut got = expected.clone();
        got[50] = 7;
        assert_eq!(
            Difference::between(&"the list", &got, &expected).0,
            "the list: got ...144, 145, 146, 147, 148, 149, 7, 151, 152, 153, 154, 155, 15..., \
             expected ...144, 145, 146, 147, 148, 149, 150, 151, 152, 153, 154, 155, ..."
        );
    }

    #[test]
    fn values_that_print_alike_are_said_to() {
        assert!(Difference::between(&"it", &1, &1).0.contains("private fields differ"));
    }
}
