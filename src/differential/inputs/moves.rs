//! A duck chess game as a typed input. `move_bytes.rs` says what its bytes mean.

use super::move_bytes;
use crate::duck::Move;
use crate::judge::internal::Command;
use crate::judge::{Input, Problem};
use std::fmt;

/// Up to 1,000 commands from the starting position, legal or not: a valid duck chess input.
///
/// As a fuzzer's bytes, a command is a piece and an offset, two bytes in all. The piece is one of
/// the 32 that start, wherever it stands by then, so a change to one command leaves the others
/// meaning what they did.
///
/// ```
/// use arbitrary::{Arbitrary, Unstructured};
/// use duckcube::differential::Moves;
///
/// // Piece 0, the red car in the corner, takes its step 25, which is one row up. Then it does so
/// // again from where it stands now.
/// let moves = Moves::arbitrary_take_rest(Unstructured::new(&[0, 25, 0, 25]))?;
/// assert_eq!(moves.to_string(), "2\n0 0 1 0\n1 0 2 0\n");
/// # Ok::<(), arbitrary::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Moves(pub(crate) Vec<Move>);

typed_input!(Moves);

impl Moves {
    /// The most commands in a brief game. A longer one would slow every run that builds on it.
    pub(crate) const BRIEF: usize = 60;

    /// The commands, in order.
    pub fn commands(&self) -> &[Move] {
        &self.0
    }

    /// The commands, as `xs ys xt yt`.
    pub(crate) fn coordinates(&self) -> Vec<Command> {
        self.0.iter().map(|mv| mv.coordinates()).collect()
    }

    pub(crate) fn decode(bytes: &[u8]) -> Moves {
        Moves(move_bytes::decode(bytes, Problem::Duck.max_cases()))
    }

    pub(crate) fn encode(&self) -> Vec<u8> {
        move_bytes::encode(&self.0)
    }

    /// The game of those commands that are on the board.
    pub(crate) fn on_board(commands: &[Command]) -> Moves {
        Moves(commands.iter().copied().filter_map(Move::from_coordinates).collect())
    }
}

impl From<&Moves> for Input {
    fn from(moves: &Moves) -> Input {
        Input::Duck(moves.coordinates())
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.0.len())?;
        for Move { from, to } in &self.0 {
            writeln!(f, "{} {} {} {}", from.row(), from.column(), to.row(), to.column())?;
        }
        Ok(())
    }
}
