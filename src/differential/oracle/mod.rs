//! Oracles: each runs an engine beside the reference, and returns the first [`Mismatch`].
//!
//! They compare state as well as output, so that a fault shows when it happens and not only
//! when some later answer depends on it. A panic in the engine is a mismatch too.

mod cube;
mod duck;
mod text;

#[cfg(test)]
mod every_move;

pub use cube::{Authority, CubeEngine, mazes};
pub use duck::{Depth, DuckEngine, game, position};
pub use text::{reader, validator};

#[cfg(feature = "cli")]
pub(crate) use text::{naive_reading, reference_answers};

use super::panics;
use crate::model::rows::rows_of;
use crate::{cube::Solver, duck::Game, judge::Input, judge::scratch_for};
use std::fmt::{self, Debug};

/// A disagreement with the reference.
///
/// `Display` and `Debug` both say what differs, and end with text that reproduces it.
#[derive(Clone, PartialEq, Eq)]
pub struct Mismatch {
    pub(crate) difference: String,
    pub(crate) reproducer: String,
}

impl Mismatch {
    /// Judge text for `duckcube solve`, or a FEN for `duckcube perft`. Bytes that are
    /// unsafe to print are escaped.
    pub fn reproducer(&self) -> &str {
        &self.reproducer
    }

    /// What differs, in one line.
    pub fn difference(&self) -> &str {
        &self.difference
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\non this input:\n{}", self.difference, self.reproducer)
    }
}

impl Debug for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Mismatch {}

/// Runs core and reference side by side, through [`game`] at full depth or [`mazes`].
///
/// # Errors
///
/// The first disagreement, with the input cut off after it.
pub fn compare(input: &Input) -> Result<(), Mismatch> {
    match input {
        Input::Cube(all) => {
            let rows: Vec<_> = all.iter().map(rows_of).collect();
            mazes(&mut Solver::new(&mut scratch_for(all)), &rows, Authority::Reference)
        }
        Input::Duck(commands) => duck::commands(Game::new, commands, Depth::LegalMoves),
    }
}

/// Nothing, or the first disagreement.
pub type Compared = Result<(), Mismatch>;

/// What differs, before it is known where.
struct Difference(String);

type Same<T = ()> = Result<T, Difference>;

/// The one place where values are compared.
fn same<T: PartialEq + Debug>(what: &str, got: T, expected: T) -> Same {
    let difference = || Difference(format!("{what}: got {got:?}, expected {expected:?}"));
    if got == expected { Ok(()) } else { Err(difference()) }
}

/// Runs a comparison, in which a panic counts as a difference.
fn guarded<T>(comparison: impl FnOnce() -> Same<T>) -> Same<T> {
    panics::catch(comparison).unwrap_or_else(|panic| Err(Difference(panic.to_string())))
}

impl Difference {
    fn in_case(self, noun: &str, number: usize, reproducer: String) -> Mismatch {
        Mismatch { difference: format!("{noun} {number}: {}", self.0), reproducer }
    }

    fn on_bytes(self, bytes: &[u8]) -> Mismatch {
        let lines = bytes.split(|&byte| byte == b'\n').map(|line| line.escape_ascii().to_string());
        Mismatch { difference: self.0, reproducer: lines.collect::<Vec<_>>().join("\n") }
    }
}
