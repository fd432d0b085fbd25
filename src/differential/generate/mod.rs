//! Steered random inputs.
//!
//! Uniformly random inputs show few of the rules: nearly every command is invalid, and few mazes
//! are interesting. These generators steer towards what solutions get wrong. Each is a function
//! of a sequence of choices, which `random` makes from a seed, so one seed gives one input.
//!
//! - A [`Profile`] makes whole inputs for `gen` and `test`, with `mazes` or `games`.
//! - `strategy` hands the same inputs to proptest, together with the project's shrinkers.
//! - `mutation` continues a fuzzer's game. Like `games`, it chooses each command by an `intent`.
//!   It also plans fresh games that lead to a `scene`.

mod games;
mod intent;
mod mazes;
mod mutation;
mod profile;
mod random;
mod scene;
#[cfg(feature = "proptest")]
mod strategy;

pub use profile::Profile;
pub(super) use random::random_bytes;
