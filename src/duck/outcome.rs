//! What a command leads to: an [`Outcome`] if it is legal, and a reason if it is [`Illegal`].
//!
//! The judge wants one line for each command, and never asks for the reason. That is for people.

use super::piece::Piece;
use super::square::Square;
use core::fmt;

/// The judge's line for every [`Illegal`] command.
pub const INVALID_COMMAND: &str = "Invalid command";

/// The result of a legal move. Displayed as the judge's line: `red car;blue duck;yes;no`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// The piece that moved.
    pub moved: Piece,
    /// The piece that stood on the target.
    pub captured: Option<Piece>,
    /// Whether either side now attacks the other's captain. Never set with `over`.
    pub check: bool,
    /// Whether the move captured a captain.
    pub over: bool,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.captured {
            Some(captured) => write!(f, "{};{captured}", self.moved)?,
            None => write!(f, "{};NA", self.moved)?,
        }
        write!(f, ";{};{}", yes_or_no(self.check), yes_or_no(self.over))
    }
}

fn yes_or_no(holds: bool) -> &'static str {
    if holds { "yes" } else { "no" }
}

/// Why a command is refused. Of several reasons, the one listed first is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Illegal {
    /// A captain has been captured.
    GameOver,
    /// No piece stands on the source.
    EmptySource,
    /// The piece on the source belongs to the side that is not to move.
    WrongSide,
    /// The mover's own side holds the target, as when it equals the source.
    OwnPieceOnTarget,
    /// This kind of piece does not move like that.
    WrongShape,
    /// A piece stands in the way on this square; of several, the nearest to the source.
    Blocked(Square),
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Illegal::GameOver => f.write_str("the game is over"),
            Illegal::EmptySource => f.write_str("the source is empty"),
            Illegal::WrongSide => f.write_str("it is the other side's turn"),
            Illegal::OwnPieceOnTarget => f.write_str("the target holds the mover's own piece"),
            Illegal::WrongShape => f.write_str("this piece does not move like that"),
            Illegal::Blocked(square) => write!(f, "the path is blocked at {square}"),
        }
    }
}

impl core::error::Error for Illegal {}
