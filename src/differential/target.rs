//! The fuzz targets: what their bytes mean, and what is checked.

use super::oracle::{self, Authority, Depth::LegalMoves, Mismatch};
use super::{Moves, OddMazes, Position};
use crate::judge::{self, Input, Problem};
use crate::model::rows::rows_of;
use crate::{cube::Maze, cube::Solver, duck::Game};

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

use Target::*;

impl Target {
    /// Every target.
    pub const ALL: &[Target] =
        &[DuckMoves, DuckPosition, CubeMazes, DuckText, CubeText, Fen, DuckLong, CubeLarge];

    /// Its name for `cargo fuzz run`.
    pub const fn name(self) -> &'static str {
        match self {
            DuckMoves => "duck_moves",
            DuckPosition => "duck_position",
            CubeMazes => "cube_mazes",
            DuckText => "duck_text",
            CubeText => "cube_text",
            Fen => "fen",
            DuckLong => "duck_long",
            CubeLarge => "cube_large",
        }
    }

    /// The problem that it tests.
    pub const fn problem(self) -> Problem {
        if matches!(self, CubeMazes | CubeText | CubeLarge) { Problem::Cube } else { Problem::Duck }
    }

    /// Compares core and reference on what the bytes stand for.
    ///
    /// # Errors
    ///
    /// The first disagreement, or a panic in either.
    pub fn check(self, bytes: &[u8]) -> Result<(), Mismatch> {
        let problem = self.problem();
        let mazes = |authority| {
            let mut scratch = vec![0; Solver::scratch_words(Maze::MAX_SIDE, Maze::MAX_SIDE)];
            oracle::mazes(&mut Solver::new(&mut scratch), &OddMazes::decode(bytes).0, authority)
        };
        match self {
            DuckMoves | DuckLong => oracle::game(Game::new, &Moves::decode(bytes), LegalMoves),
            CubeMazes => mazes(Authority::Reference),
            CubeLarge => mazes(Authority::BreadthFirst),
            DuckPosition | Fen => oracle::position::<Game>(&self.decode(bytes)),
            DuckText | CubeText => {
                oracle::reader(problem, bytes, |text, output| judge::solve(problem, text, output))?;
                oracle::validator(problem, bytes, |text| judge::validate(problem, text))
            }
        }
    }

    /// The judge text or FEN that the bytes stand for.
    pub fn decode(self, bytes: &[u8]) -> Vec<u8> {
        match self {
            DuckMoves | DuckLong => Moves::decode(bytes).to_string().into(),
            CubeMazes | CubeLarge => OddMazes::decode(bytes).to_string().into(),
            DuckPosition => Position::decode(bytes).to_string().into(),
            DuckText | CubeText | Fen => bytes.into(),
        }
    }

    /// Bytes that stand for this judge text or FEN, or `None` if the target has none.
    pub fn encode(self, text: &[u8]) -> Option<Vec<u8>> {
        match self {
            DuckText | CubeText | Fen => Some(text.into()),
            DuckPosition => Position::encode(str::from_utf8(text).ok()?),
            _ => match Input::read(self.problem(), text).ok()?.0 {
                Input::Cube(mazes) => OddMazes(mazes.iter().map(rows_of).collect()).encode(),
                game => Some(Moves::of(&game)?.encode()),
            },
        }
    }
}
