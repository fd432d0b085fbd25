//! Between a fuzzer and the corpus.
//!
//! | job | file |
//! | --- | --- |
//! | know a fuzzer's file, and what it stands for | `bytes.rs` |
//! | start a fuzzer from the corpus | `seed.rs` |
//! | make a case of a failure | `regression.rs`, with `isolated.rs` to survive it |
//! | make cases of what else is new | `grow/` |
//! | shrink a case while it does what it is kept for | `smallest.rs` |
//! | do all of that in one command | `campaign/` |
//! | build the fuzzers, and the tools that measure code | `build.rs` |

mod build;
mod bytes;
pub(crate) mod campaign;
mod grow;
pub(crate) mod isolated;
mod regression;
mod seed;
mod smallest;

pub(crate) use bytes::{FUZZER_HINT, case_of, ends_in_hash, is_artifact, target_of};
pub(crate) use grow::{Kept, Meter, grow};
pub(crate) use regression::{Regression, entry_for_failure};
pub(crate) use seed::seed;
