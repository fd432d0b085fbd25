//! Differential testing: make an input, give it to the core and to the reference, and
//! compare everything that both can show.
//!
//! There is one pipeline. Bytes, from proptest, libFuzzer or a seed, become an input; the
//! input is compared; a [`Mismatch`] prints as text that reproduces it.
//!
//! ```
//! use duckcube::differential::{Profile, Target, compare};
//! use duckcube::judge::Problem;
//!
//! compare(&Profile::mixed(Problem::Duck).generate(7))?;
//! Target::CubeMazes.check(b"any bytes at all make some mazes")?;
//! # Ok::<(), duckcube::differential::Mismatch>(())
//! ```

mod compare;
mod generate;
#[cfg(feature = "cli")]
pub(crate) mod shrink;
mod target;
#[cfg(test)]
mod tests;

pub use compare::{Mismatch, compare};
pub use generate::Profile;
pub use target::Target;

#[cfg(feature = "cli")]
pub(crate) use compare::text::reference_answers;
