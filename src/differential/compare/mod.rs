//! The oracles. They compare state as well as output, so that a fault shows when it
//! happens and not only when some later answer depends on it.

pub(super) mod cube;
pub(super) mod duck;
pub(super) mod text;

pub(super) use {duck::position, text::text};

use crate::judge::Input;
use std::fmt::{self, Debug};

/// A disagreement between core and reference.
///
/// `Display` and `Debug` both say what differs, and end with text that reproduces it.
#[derive(Clone, PartialEq, Eq)]
pub struct Mismatch {
    difference: String,
    reproducer: String,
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

    pub(super) fn on_bytes(difference: String, bytes: &[u8]) -> Mismatch {
        let lines = bytes.split(|&byte| byte == b'\n').map(|line| line.escape_ascii().to_string());
        Mismatch { difference, reproducer: lines.collect::<Vec<_>>().join("\n") }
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

/// Runs core and reference side by side.
///
/// A game is compared after every command: the answer, the board, the turn, the legal moves
/// and the pieces that give check. A maze is solved with and without the lower bound, and
/// the core's presses are replayed by the reference.
///
/// # Errors
///
/// The first disagreement, with the input cut off after it.
pub fn compare(input: &Input) -> Result<(), Mismatch> {
    let (index, difference, cut) = match input {
        Input::Cube(mazes) => match cube::mazes(mazes) {
            Ok(()) => return Ok(()),
            Err((index, what)) => (index, what, Input::Cube(mazes[..=index].into())),
        },
        Input::Duck(commands) => match duck::game(commands) {
            Ok(()) => return Ok(()),
            Err((index, what)) => (index, what, Input::Duck(commands[..=index].into())),
        },
    };
    let difference = format!("{} {}: {difference}", input.problem().case_noun(), index + 1);
    Err(Mismatch { difference, reproducer: cut.to_string() })
}

/// The one place where values are compared.
fn same<T: PartialEq + Debug>(what: &str, core: T, expected: T) -> Result<(), String> {
    if core == expected {
        return Ok(());
    }
    Err(format!("{what}: the core has {core:?}, expected {expected:?}"))
}
