//! The regression corpus: cases on disk, as text. `docs/corpus.md` describes the format.
//!
//! A *case* is one input, stored beside the reference's answer to it. Cases are kept as judge text
//! or FEN and never as a fuzzer's bytes, so people can read them and they outlive any change to
//! how those bytes are decoded.
//!
//! - What a case is: `category`, `case`, and `stored` for one on disk.
//! - Checking: `check` holds the core to a case, `replay` to many, and `strays` finds the files
//!   that belong to none. `guard` and `isolated` survive a core that panics or hangs.
//! - Other people's test data is `flat`.
//! - Cases come in through `add`. `artifact` makes one of a fuzzer's finding, and `grow` makes a
//!   few of all that a fuzzer kept: those that add a rule, or one of the core's `limits`.
//! - Cases go out to a fuzzer through `seed`, and to a judge through `test_data` and `export`.

mod add;
mod artifact;
mod case;
mod category;
mod check;
mod cover;
mod error;
mod export;
mod files;
mod flat;
mod grow;
mod guard;
pub(crate) mod isolated;
mod limits;
mod names;
mod pack;
mod replay;
mod seed;
mod stored;
mod strays;
mod test_data;
mod topics;

pub(crate) use add::{Added, Entry, add};
pub(crate) use artifact::from_artifact;
pub(crate) use case::Case;
pub(crate) use error::CorpusError;
pub(crate) use export::{Format, export};
pub(crate) use files::{has_extension, listing};
pub(crate) use flat::{FlatCase, answer_beside, flat_cases};
pub(crate) use grow::{Grown, Growth, grow};
pub(crate) use limits::CoreLimit;
pub(crate) use names::Label;
pub(crate) use replay::replay;
pub(crate) use seed::seed;
pub(crate) use stored::{Stored, load, samples};
pub(crate) use strays::{Stray, irregular_inputs, strays};
pub(crate) use test_data::{TestData, test_data};
pub(crate) use topics::by_topic;
