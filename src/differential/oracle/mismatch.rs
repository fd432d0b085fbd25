//! Comparing two values, and reporting it when they differ.
//!
//! Every comparison in every oracle goes through [`same`], which says what differs but not where.
//! The oracle's outer loop knows the input, and makes a [`Mismatch`] of the two.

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

    /// The mismatch in a maze or command, which is numbered from 1.
    pub(super) fn in_case(noun: &str, number: usize, difference: &str, input: String) -> Mismatch {
        Mismatch { difference: format!("{noun} {number}: {difference}"), reproducer: input }
    }

    /// The mismatch on raw bytes, which need not be text.
    pub(super) fn on_bytes(difference: String, bytes: &[u8]) -> Mismatch {
        let lines = bytes.split(|&byte| byte == b'\n');
        let escaped: Vec<String> = lines.map(|line| line.escape_ascii().to_string()).collect();
        Mismatch { difference, reproducer: escaped.join("\n") }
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

/// The result of one or more comparisons, which `?` ends at the first difference.
pub(super) type Same<T = ()> = Result<T, String>;

/// The one place where values are compared. `what` is only formatted if they differ.
pub(super) fn same<T: PartialEq + Debug>(what: impl fmt::Display, got: T, expected: T) -> Same {
    if got == expected { Ok(()) } else { Err(difference(&what, &got, &expected)) }
}

/// Compares two lists. They would be unreadable whole, so their first entries that differ stand for
/// them.
pub(super) fn same_lists<T: PartialEq + Debug>(what: &str, got: &[T], expected: &[T]) -> Same {
    let agreed = got.iter().zip(expected).take_while(|(got, expected)| got == expected).count();
    same(format_args!("{what}, at number {}", agreed + 1), got.get(agreed), expected.get(agreed))
}

/// Runs some comparisons, in which a panic counts as a difference.
pub(super) fn guarded<T>(comparisons: impl FnOnce() -> Same<T>) -> Same<T> {
    panics::catch_quietly(comparisons).map_err(|panic| panic.to_string())?
}

fn difference(what: &dyn fmt::Display, got: &dyn Debug, expected: &dyn Debug) -> String {
    let got = format!("{got:?}");
    let expected = format!("{expected:?}");
    if got == expected {
        return format!("{what}: both are {got}, but their private fields differ");
    }

    let pairs = got.chars().zip(expected.chars());
    let agreed = pairs.take_while(|(got, expected)| got == expected).count();
    format!("{what}: got {}, expected {}", around(&got, agreed), around(&expected, agreed))
}

/// The part of a value's text around the character with this index. The whole of a long
/// value would be unreadable.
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
    use super::difference;

    #[test]
    fn long_values_are_cut_to_their_first_difference() {
        let expected: Vec<u32> = (100..200).collect();
        let mut got = expected.clone();
        got[50] = 7;
        assert_eq!(
            difference(&"the list", &got, &expected),
            "the list: got ...144, 145, 146, 147, 148, 149, 7, 151, 152, 153, 154, 155, 15..., \
             expected ...144, 145, 146, 147, 148, 149, 150, 151, 152, 153, 154, 155, ..."
        );
    }

    #[test]
    fn values_that_print_alike_are_said_to() {
        assert!(difference(&"it", &1, &1).contains("private fields differ"));
    }
}
