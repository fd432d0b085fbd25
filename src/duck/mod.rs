//! THUPC 2019 duck chess: positions, moves, check and FEN. Start at [`Game`].
//!
//! Red and blue take turns on a board of 10 rows and 9 columns, and red begins. Each [`Kind`] of
//! piece has its own shapes of move, and a move that passes over squares needs them empty. A piece
//! captures by landing on an enemy. Check is only reported: a side may ignore it, or walk into it.
//! The game ends when a captain is captured.
//!
//! Nothing here allocates.
//!
//! # Reading the source
//!
//! Each file builds on those above it.
//!
//! | file | what it adds |
//! | --- | --- |
//! | `piece.rs` | pieces, and the codes by which tables know them |
//! | `square.rs` | squares, moves, and sets of squares as bit masks |
//! | `geometry.rs` | how pieces move on an empty board, as tables |
//! | `board.rs` | where the pieces stand |
//! | `outcome.rs` | what a command leads to |
//! | `game.rs` | turns, legality, check and the end of the game |
//! | `fen.rs` | positions as text |
//! | `perft.rs` | counting move sequences |

// `duckcube bundle` joins these files into one for a judge. So they use only `self::` and
// `super::` paths, and compile under every edition, from Rust 1.85.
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
