//! The fuzz targets, for code that has their files and not libFuzzer.
//!
//! The corpus commands turn a fuzzer's files into stored cases and back, and replay them. For that
//! they need to know, of each target in `fuzz/`, what its bytes mean and what it checks.

use super::inputs::{Moves, OddMazes, Position};
use super::oracle::{Authority, Depth, Mismatch, shipped};
use crate::judge::{Input, Problem};
use crate::model::rows::rows_of;

/// One of the targets in `fuzz/`, for tools that replay or convert its files.
///
/// The meaning of the bytes may change between releases, so keep findings as the text that
/// [`Target::decode`] gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Target {
    /// The bytes are [`Moves`].
    DuckMoves,
    /// The bytes are a [`Position`].
    DuckPosition,
    /// The bytes are [`OddMazes`], which one solver answers in turn.
    CubeMazes,
    /// The bytes go straight to the parsers of duck judge text.
    DuckText,
    /// The bytes go straight to the parsers of cube judge text.
    CubeText,
    /// The bytes go straight to the FEN parser.
    Fen,
    /// The bytes are [`Moves`], and many of them.
    DuckLong,
    /// The bytes are [`OddMazes`], too large for the reference.
    CubeLarge,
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
        Target::DuckLong,
        Target::CubeLarge,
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
            Target::DuckLong => "duck_long",
            Target::CubeLarge => "cube_large",
        }
    }

    /// The problem that it tests.
    pub const fn problem(self) -> Problem {
        if matches!(self, Target::CubeMazes | Target::CubeText | Target::CubeLarge) {
            Problem::Cube
        } else {
            Problem::Duck
        }
    }

    /// Compares core and reference on what the bytes stand for.
    ///
    /// # Errors
    ///
    /// The first disagreement, or a panic in either.
    pub fn check(self, bytes: &[u8]) -> Result<(), Mismatch> {
        let mazes = |authority| shipped::mazes(OddMazes::decode(bytes).mazes(), authority);
        match self {
            Target::DuckMoves | Target::DuckLong => {
                shipped::game(&Moves::decode(bytes), Depth::LegalMoves)
            }
            Target::CubeMazes => mazes(Authority::Reference),
            Target::CubeLarge => mazes(Authority::BreadthFirst),
            Target::DuckPosition | Target::Fen => shipped::position(&self.decode(bytes)),
            Target::DuckText | Target::CubeText => shipped::text(self.problem(), bytes),
        }
    }

    /// The judge text or FEN that the bytes stand for.
    pub fn decode(self, bytes: &[u8]) -> Vec<u8> {
        match self {
            Target::DuckMoves | Target::DuckLong => Moves::decode(bytes).to_string().into(),
            Target::CubeMazes | Target::CubeLarge => OddMazes::decode(bytes).to_string().into(),
            Target::DuckPosition => Position::decode(bytes).to_string().into(),
            Target::DuckText | Target::CubeText | Target::Fen => bytes.into(),
        }
    }

    /// Bytes that stand for this judge text or FEN, or `None` if the target has none.
    pub fn encode(self, text: &[u8]) -> Option<Vec<u8>> {
        match self {
            Target::DuckText | Target::CubeText | Target::Fen => Some(text.into()),
            Target::DuckPosition => Position::encode(str::from_utf8(text).ok()?),
            _ => match Input::read(self.problem(), text).ok()?.0 {
                Input::Cube(mazes) => OddMazes(mazes.iter().map(rows_of).collect()).encode(),
                game => Some(Moves::of(&game)?.encode()),
            },
        }
    }
}
