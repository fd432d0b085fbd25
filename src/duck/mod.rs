//! THUPC 2019 duck chess: positions, moves, check and FEN. Start at [`Game`].
//!
//! Nothing here allocates.

// `duckcube bundle` joins these files into one, so they use only `super::` paths and
// nothing newer than edition 2021.
mod board;
mod fen;
mod game;
mod geometry;
mod outcome;
mod perft;
mod piece;
mod square;

pub use fen::FenError;
pub use game::Game;
pub use outcome::{INVALID_COMMAND, Illegal, Outcome};
pub use piece::{Kind, Piece, Side};
pub use square::{Move, Square};
