//! Wrong solutions to Roll The Cube: the search as contestants write it, with one mistake.
//!
//! One common mistake is left out, because no input that the statement allows can show it: reading
//! rows character by character, which breaks only on CRLF or trailing spaces.

mod fault;
mod program;

pub(super) use fault::{CubeFault, Keys};
pub(super) use program::answers;
