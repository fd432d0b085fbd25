//! What is wrong with a judge text, in the terms that the lenient and the strict reading share.

use super::words::Place;

/// The first thing that is wrong with an input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Flaw {
    pub(crate) place: Place,
    /// The number of the case that it lies in, from 1.
    pub(crate) case: Option<usize>,
    pub(crate) found: Found,
}

/// What stands where a flaw is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Found {
    /// The input ends too early.
    End,
    /// A wrong number or character.
    Text(String),
    /// A row of the wrong length.
    Row(String),
    /// A maze that lacks two of each.
    Marks { balls: usize, holes: usize },
}
