//! What the explanations of both problems have in common.

use std::fmt;

/// One maze or command, explained.
pub struct Explanation {
    /// The judge's line.
    pub answer: String,
    /// Whole lines, with colour codes.
    pub picture: String,
    /// The rule behind the answer, as one sentence without its full stop.
    pub reason: String,
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}Answer: {}\nWhy: {}.", self.picture, self.answer, self.reason)
    }
}

/// Joins items as a sentence does: `a`, `a and b`, `a, b and c`.
pub(super) fn listed(items: impl Iterator<Item = impl ToString>) -> String {
    let items: Vec<String> = items.map(|item| item.to_string()).collect();
    match items.as_slice() {
        [] => String::new(),
        [only] => only.clone(),
        [others @ .., last] => format!("{} and {last}", others.join(", ")),
    }
}
