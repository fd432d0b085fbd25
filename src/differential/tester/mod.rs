//! Testing someone else's solution by its output: find a failure, shrink it, and say why it is one.
//!
//! A [`Solution`] is anything that answers judge text. [`check_solution`] makes one of a Rust
//! function, and `duckcube test` of a program. Both go through the same search.
//!
//! | file | what it holds |
//! | --- | --- |
//! | `series.rs` | the tests: valid inputs with their answers |
//! | `search.rs` | running them until one fails, and shrinking that |
//! | `failure.rs` | judging one run |
//! | `form.rs` | describing a line that is no answer at all |
//! | `own_fault.rs` | making sure that a failure is not ours |
//! | `function.rs`, `watchdog.rs` | a function as a solution, and which input it is stuck on |

mod failure;
mod form;
mod function;
mod own_fault;
mod search;
mod series;
mod watchdog;

pub use failure::{Abort, Failure, Run, Verdict, Why};
pub use form::unprintable;
pub use function::check_solution;
pub use own_fault::{OwnFault, catching_own_panics};
pub use search::{Finding, Shrinking, Solution, Stage, find_failure};
pub use series::{Series, Test, built_in, has_blank_lines, laid_out};
