//! THUPC 2019 duck chess: positions, moves, check and FEN. Start at [`Game`].
//!
//! Nothing here allocates.

// `duckcube bundle` joins these files into one, so they use only `self::` and `super::`
// paths, and compile under every edition.
mod board;
mod fen;
mod game;
mod geometry;
mod outcome;
mod perft;
mod piece;
mod square;

pub use self::fen::FenError;
pub use self::game::Game;
pub use self::outcome::{INVALID_COMMAND, Illegal, Outcome};
pub use self::piece::{Kind, Piece, Side};
pub use self::square::{Move, Square};
