//! Differential testing: make an input, give it to an engine and to the reference, and compare
//! everything that both can show.
//!
//! A fuzzer or proptest makes a typed input: [`Moves`], a [`Position`] or a [`ValidMaze`]. An
//! [`oracle`] compares the two on it, and a [`Mismatch`] prints as text that reproduces it. The
//! [`Rule`]s that an input shows tell a fuzzer what is new; see [`fuzzing`].
//!
//! To test a solution of your own, start with [`check_solution`]. To make an input small that fails
//! a test of your own, call [`shrink()`].

pub mod fuzzing;
mod generate;
mod inputs;
pub mod oracle;
mod translate;

// The binary and the fuzz targets build on these. They are no part of the API, and change freely.
#[doc(hidden)]
pub mod answer;
#[doc(hidden)]
pub mod by_reference;
#[doc(hidden)]
pub mod coverage;
#[doc(hidden)]
pub mod explain;
#[doc(hidden)]
pub mod magnitudes;
#[doc(hidden)]
pub mod model;
#[doc(hidden)]
pub mod panics;
#[doc(hidden)]
pub mod shrinking;
#[doc(hidden)]
pub mod targets;
#[doc(hidden)]
pub mod tester;

#[doc(inline)]
pub use coverage::Rule;
pub use generate::Profile;
pub use inputs::{Moves, OddMazes, ParseInputError, Position, ValidMaze};
pub use oracle::{Mismatch, compare};
#[doc(inline)]
pub use shrinking::{Shrink, shrink};
#[doc(inline)]
pub use targets::Target;
#[doc(inline)]
pub use tester::check_solution;
