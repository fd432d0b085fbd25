//! Other people's tests, as judges hold them: an input and its answer, under any names.
//!
//! | job | file |
//! | --- | --- |
//! | guess what a file is for | `role.rs`, with `words.rs` for the words of its path |
//! | find the input of each answer | `pairing.rs`, also among the `neighbours.rs` of a folder |
//! | check that a judge could use a test as it is | `judged.rs` |
//! | choose tests for a judge | `choice.rs`, and `hardest.rs` for the one that tests time |
//! | write them in a judge's layout | `export.rs` |

mod choice;
mod export;
mod hardest;
mod judged;
mod neighbours;
mod pairing;
mod role;
mod words;

pub(crate) use choice::{TestData, choose};
pub(crate) use export::{Format, export};
pub(crate) use hardest::{heaviest_input, timing_test};
pub(crate) use judged::{LONGEST_TEST, check_answer, check_input};
pub(crate) use pairing::{Part, pair_up};
pub(crate) use role::{is_archive, is_bad_on_purpose, problem_of};
