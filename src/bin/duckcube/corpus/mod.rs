//! Cases on disk: a corpus, or anyone's test data. `docs/corpus.md` describes both.
//!
//! A *case* is one input, stored beside the reference's answer to it. Cases are kept as judge text
//! or FEN and never as a fuzzer's bytes, so people can read them and they outlive any change to
//! how those bytes are decoded.
//!
//! | job | files |
//! | --- | --- |
//! | say what a case is | `case.rs` |
//! | find the cases in a folder | `folder.rs`, with `role.rs` for what each file is |
//! | check one | `replay.rs` if it is a corpus's, and `judged.rs` if it is for a judge |
//! | survive a core that panics or hangs | `guard.rs`, and `isolated.rs` if it must be stopped |
//! | store one | `store.rs`, with `label.rs` for its name |
//! | make cases of a fuzzer's files | `artifact.rs` if they fail, or `grow.rs`, `pack/` and `novelty.rs` |
//! | hand cases to a fuzzer or a judge | `seed.rs`; `test_data.rs`, `hardest.rs` and `export.rs` |
//! | choose and describe by rules | `cover.rs`, `topics.rs` |

mod artifact;
mod case;
mod cover;
mod export;
mod folder;
mod grow;
mod guard;
mod hardest;
pub(crate) mod isolated;
mod judged;
mod label;
mod novelty;
mod pack;
mod replay;
mod role;
mod seed;
mod store;
mod test_data;
mod topics;

pub(crate) use artifact::from_artifact;
pub(crate) use case::{Case, Category, looks_like_fen};
pub(crate) use export::{Format, export};
pub(crate) use folder::{FUZZER_HINT, Folder, Found, Origin};
pub(crate) use grow::grow;
pub(crate) use guard::CoreFailure;
pub(crate) use hardest::hardest_mazes;
pub(crate) use label::Label;
pub(crate) use role::ends_in_hash;
pub(crate) use seed::seed;
pub(crate) use store::{Added, Duplicate, Entry, Store};
pub(crate) use test_data::{TestData, test_data};
pub(crate) use topics::by_topic;
