//! The fuzz targets: what their bytes mean, and what is checked.

use super::compare::{self, Mismatch, compare};
use super::generate::{games, mazes, positions};
use crate::judge::{Input, Problem};
use std::panic;

/// A way to turn any bytes into a check. Fuzzers and property tests only supply the bytes.
///
/// The meaning of the bytes may change between releases, so keep findings as the text that
/// [`Target::decode`] gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Target {
    /// The bytes steer a game of legal moves, near misses and noise.
    DuckMoves,
    /// The bytes place pieces on the board.
    DuckPosition,
    /// The bytes shape mazes, which one solver answers in turn.
    CubeMazes,
    /// The bytes go straight to the parsers of duck judge text.
    DuckText,
    /// The bytes go straight to the parsers of cube judge text.
    CubeText,
    /// The bytes go straight to the FEN parser, and again with any missing rows added.
    Fen,
}

impl Target {
    /// Every target.
    pub const ALL: &[Target] = &[
        Target::DuckMoves,
        Target::DuckPosition,
        Target::CubeMazes,
        Target::DuckText,
        Target::CubeText,
        Target::Fen,
    ];

    /// Its name for `cargo fuzz run`.
    pub const fn name(self) -> &'static str {
        match self {
            Target::DuckMoves => "duck_moves",
            Target::DuckPosition => "duck_position",
            Target::CubeMazes => "cube_mazes",
            Target::DuckText => "duck_text",
            Target::CubeText => "cube_text",
            Target::Fen => "fen",
        }
    }

    /// The problem that it tests.
    pub const fn problem(self) -> Problem {
        match self {
            Target::CubeMazes | Target::CubeText => Problem::Cube,
            _ => Problem::Duck,
        }
    }

    /// Compares core and reference on what the bytes stand for.
    ///
    /// # Errors
    ///
    /// The first disagreement, or a panic in either.
    pub fn check(self, bytes: &[u8]) -> Result<(), Mismatch> {
        let compared = panic::catch_unwind(|| match self {
            Target::DuckMoves => compare(&games::decode(bytes)),
            Target::CubeMazes => compare(&mazes::decode(bytes)),
            Target::DuckText | Target::CubeText => compare::text(self.problem(), bytes),
            Target::DuckPosition => compare::position(&self.decode(bytes)),
            Target::Fen => compare::position(bytes).and(compare::position(&completed(bytes))),
        });
        compared.unwrap_or_else(|_| Err(Mismatch::on_bytes("a panic".into(), &self.decode(bytes))))
    }

    /// The judge text or FEN that the bytes stand for.
    pub fn decode(self, bytes: &[u8]) -> Vec<u8> {
        match self {
            Target::DuckMoves => games::decode(bytes).to_string().into(),
            Target::CubeMazes => mazes::decode(bytes).to_string().into(),
            Target::DuckPosition => positions::decode(bytes).into(),
            Target::DuckText | Target::CubeText | Target::Fen => bytes.into(),
        }
    }

    /// Bytes that stand for this judge text or FEN, or `None` if the target has none.
    pub fn encode(self, text: &[u8]) -> Option<Vec<u8>> {
        match self {
            Target::DuckMoves | Target::CubeMazes => {
                match Input::read(self.problem(), text).ok()?.0 {
                    Input::Duck(commands) => games::encode(&commands),
                    Input::Cube(mazes) => mazes::encode(&mazes),
                }
            }
            Target::DuckPosition => {
                Some(positions::encode(&str::from_utf8(text).ok()?.parse().ok()?))
            }
            Target::DuckText | Target::CubeText | Target::Fen => Some(text.into()),
        }
    }
}

/// A fuzzer that must spell ten rows at once spends most of its time short of the first
/// valid position. This lets one row be enough.
fn completed(rows: &[u8]) -> Vec<u8> {
    let missing = 9usize.saturating_sub(rows.iter().filter(|&&byte| byte == b'/').count());
    [rows, "/9".repeat(missing).as_bytes(), b" w"].concat()
}
