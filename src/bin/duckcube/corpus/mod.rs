//! Our own cases: storing them, and replaying them. `docs/corpus.md` describes the format.
//!
//! A *case* is one input, stored beside the reference's answer to it. Cases are kept as judge text
//! or FEN and never as a fuzzer's bytes, so people can read them and they outlive any change to
//! how those bytes are decoded. The format is exact, so nothing here guesses.
//!
//! | job | file |
//! | --- | --- |
//! | say what a case is | `case.rs` |
//! | say where its files lie | `place.rs` |
//! | store one | `store.rs`, with `label.rs` for its name |
//! | hold the core and a stored answer to the reference | `replay.rs` |
//! | survive a core that panics or hangs | `guard.rs` |

mod case;
mod guard;
mod label;
mod place;
mod replay;
mod store;

pub(crate) use case::{Case, Category, looks_like_fen};
pub(crate) use guard::{CoreFailure, guarded, patience_for};
pub(crate) use label::{Label, slug};
pub(crate) use place::{FUZZED, Place, Stored, all_cases_in, stored_in};
pub(crate) use replay::{Checks, clean_answer, run_checks};
pub(crate) use store::{Duplicate, Entry, Store};
