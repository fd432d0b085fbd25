//! Differential testing: make an input, give it to an engine and to the reference, and compare
//! everything that both can show.
//!
//! A fuzzer or proptest makes a typed input: [`Moves`], a [`Position`] or a [`ValidMaze`]. An
//! [`oracle`] compares the two on it, and a [`Mismatch`] prints as text that reproduces it. The
//! [`Rule`]s that an input shows tell a fuzzer what is new; see [`fuzzing`].
//!
//! To test a solution of your own,
//! start with [`check_solution`]. To make an input small that fails a test of your own, call
//! [`shrink()`].

pub(crate) mod coverage;
pub mod fuzzing;
mod generate;
pub(crate) mod inputs;
pub mod oracle;
pub(crate) mod panics;
pub(crate) mod shrink;
mod target;

// The tester builds on this module. This is only the public name of its one public function.
pub use crate::tester::check_solution;
pub use coverage::Rule;
pub use generate::Profile;
pub use inputs::{Moves, OddMazes, ParseInputError, Position, ValidMaze};
pub use oracle::{Mismatch, compare};
pub use shrink::{Shrink, shrink};
pub use target::Target;
