//! Pictures and reasons for people.
//!
//! Pictures carry colour codes for the output stream to keep or strip, and read as well
//! without them. Sentences are plain.

pub(crate) mod cube;
pub(crate) mod duck;

use crate::judge::Problem;

/// One maze or command, explained.
pub(crate) struct Explanation {
    /// The judge's line.
    pub(crate) answer: String,
    pub(crate) picture: String,
    /// The rule behind the answer, in one sentence.
    pub(crate) reason: String,
}

/// How to read a problem's pictures.
pub(crate) fn legend(problem: Problem) -> &'static str {
    match problem {
        Problem::Cube => cube::LEGEND,
        Problem::Duck => duck::LEGEND,
    }
}

/// `a`, `a and b`, `a, b and c`.
fn listed(items: impl Iterator<Item = impl ToString>) -> String {
    let mut items: Vec<String> = items.map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} and {last}", items.join(", ")) }
}
