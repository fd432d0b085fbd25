//! Testing someone else's solution: find a failure, shrink it, and say why it is one.
//!
//! A solution is either a Rust function, which [`check_solution`] tests, or a program, which
//! `duckcube test` does. Both go through the same steps:
//!
//! - `samples` supplies valid inputs and their answers;
//! - `failure` judges one run on one of them, `form` describes a line that is no answer at all, and
//!   `symptom` tells kinds of wrong answer apart;
//! - `find` searches a `subject` for a failure, and makes it small with `shrinking` and `rivals`;
//! - `own_fault` makes sure that the failure is not ours.
//!
//! A function cannot be stopped as a program can, so `watchdog` says which input it is stuck on.
//!
//! The rest is for the binary alone. `program` runs a program under limits, `heavy` has inputs
//! that strain those limits, `diagnosis` looks for the cause of a failure, and `outcome` joins
//! them. What they return is plain data, which the command line lays out.

mod batch;
mod failure;
mod find;
mod form;
mod own_fault;
mod rivals;
pub(crate) mod samples;
mod shrinking;
mod solution;
mod subject;
mod symptom;
mod watchdog;

#[cfg(feature = "cli")]
mod diagnosis;
#[cfg(feature = "cli")]
pub(crate) mod heavy;
#[cfg(feature = "cli")]
mod outcome;
#[cfg(feature = "cli")]
mod program;

#[cfg(all(test, feature = "cli"))]
mod yardstick_tests;

pub use solution::check_solution;

#[cfg(feature = "cli")]
pub(crate) use diagnosis::Diagnosis;
#[cfg(feature = "cli")]
pub(crate) use failure::{Failure, Limit, Verdict};
#[cfg(feature = "cli")]
pub(crate) use outcome::{Conclusion, Outcome, test_program};
#[cfg(all(feature = "cli", unix))]
pub(crate) use program::launcher;
#[cfg(feature = "cli")]
pub(crate) use program::{
    Cutoff, JUDGE_SECONDS, Measurements, Program, Settings, Unfinished, Usage, in_mebibytes,
    own_binary,
};
#[cfg(feature = "cli")]
pub(crate) use subject::{Finding, Shrinking};
