//! What each fuzz target checks.
//!
//! A target is defined here and nowhere else. Its file in `fuzz/fuzz_targets` calls its function,
//! and adds only what steers the fuzzer. The corpus calls the same function through [`Target`], to
//! shrink a finding and to replay a stored case.

use super::by_reference;
use super::inputs::{Moves, OddMazes, Position};
use super::oracle::{Authority, Compared, Depth, Mismatch, shipped};
use crate::judge::Problem;
use crate::reference::text::Ending;

/// After each command: the answer, the reason for a refusal, the board and the turn.
pub fn duck_moves(moves: &Moves) -> Compared {
    shipped::game(moves, Depth::Board)
}

/// The same, and also the checks, every legal move and the FEN.
pub fn duck_long(moves: &Moves) -> Compared {
    shipped::game(moves, Depth::LegalMoves)
}

/// All of that for every command of every piece, and perft.
pub fn duck_position(position: &Position) -> Compared {
    fen(position.to_string().as_bytes())
}

/// Which texts are a FEN, the place of an error, and then the position.
pub fn fen(text: &[u8]) -> Compared {
    shipped::position(text)
}

/// Every search, against the reference.
pub fn cube_mazes(mazes: &OddMazes) -> Compared {
    shipped::mazes(mazes.mazes(), Authority::Reference)
}

/// The tuned searches, against the textbook one. Replaying a route takes no search, so the
/// reference still does that.
pub fn cube_large(mazes: &OddMazes) -> Compared {
    shipped::mazes(mazes.mazes(), Authority::BreadthFirst)
}

/// What each parser of duck judge text accepts, answers and refuses, however the bytes arrive.
pub fn duck_text(text: &[u8]) -> Compared {
    shipped::text(Problem::Duck, text)
}

/// The same for cube judge text.
pub fn cube_text(text: &[u8]) -> Compared {
    shipped::text(Problem::Cube, text)
}

/// Whether the reference answers these mazes within a few milliseconds. If so they are for
/// [`cube_mazes`], and otherwise for [`cube_large`].
pub fn suit_the_reference(mazes: &OddMazes) -> bool {
    const MOST_PAIRS: usize = 2500;
    // This lets a hundred tiny mazes through, which are quick although their pairs add up.
    const MORE_FOR_EACH_MAZE: usize = 50;
    mazes.pairs_of_cells() <= MOST_PAIRS + MORE_FOR_EACH_MAZE * mazes.mazes().len()
}

/// Whether the reference answers the mazes of a text quickly enough for [`cube_text`]. Its time
/// grows with the square of the cells of land, which are the dots.
pub fn has_little_land(text: &[u8]) -> bool {
    const MOST_LAND: usize = 64;
    text.iter().filter(|&&byte| byte == b'.').count() <= MOST_LAND
}

/// The targets that take a judge text, each with the bytes that stand for it there.
pub fn for_text(problem: Problem, text: &[u8]) -> Vec<(Target, Vec<u8>)> {
    let mut targets = match problem {
        Problem::Duck => vec![Target::DuckLong],
        Problem::Cube => match Target::CubeMazes.typed(text) {
            Some(mazes) if suit_the_reference(&mazes) => vec![Target::CubeMazes],
            Some(_) => vec![Target::CubeLarge],
            None => Vec::new(),
        },
    };
    match problem {
        Problem::Duck => targets.push(Target::DuckText),
        Problem::Cube if targets.is_empty() || has_little_land(text) => {
            targets.push(Target::CubeText)
        }
        Problem::Cube => {}
    }
    targets.into_iter().filter_map(|target| Some((target, target.encode(text)?))).collect()
}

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

    /// Compares core and reference on what the bytes stand for, just as the target does.
    ///
    /// # Errors
    ///
    /// The first disagreement, or a panic in either.
    pub fn check(self, bytes: &[u8]) -> Result<(), Mismatch> {
        match self {
            Target::DuckMoves => duck_moves(&Moves::decode(bytes)),
            Target::DuckLong => duck_long(&Moves::decode(bytes)),
            Target::DuckPosition => duck_position(&Position::decode(bytes)),
            Target::Fen => fen(bytes),
            Target::CubeMazes => cube_mazes(&OddMazes::decode(bytes)),
            Target::CubeLarge => cube_large(&OddMazes::decode(bytes)),
            Target::DuckText => duck_text(bytes),
            Target::CubeText => cube_text(bytes),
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
            Target::DuckMoves | Target::DuckLong => Some(self.typed::<Moves>(text)?.encode()),
            Target::CubeMazes | Target::CubeLarge => Some(self.typed::<OddMazes>(text)?.encode()),
        }
    }

    /// The typed input that judge text holds. Any text after its last case is ignored.
    fn typed<T: std::str::FromStr>(self, text: &[u8]) -> Option<T> {
        let reading = by_reference::read(self.problem(), text);
        if reading.ending == Ending::Malformed { None } else { reading.clean_text().parse().ok() }
    }
}

#[cfg(test)]
mod tests {
    use super::{Problem, Target, for_text};
    use std::fs;
    use std::path::{Path, PathBuf};

    fn inputs_under(folder: &Path) -> Vec<PathBuf> {
        let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        let mut paths: Vec<PathBuf> = paths
            .flat_map(|path| if path.is_dir() { inputs_under(&path) } else { vec![path] })
            .collect();
        paths.retain(|path| path.extension().is_some_and(|it| it == "in" || it == "fen"));
        paths
    }

    fn failure_on(path: &Path) -> Option<String> {
        let text = fs::read(path).unwrap();
        let checks =
            match Problem::ALL.into_iter().find(|it| path.iter().any(|name| name == it.name())) {
                Some(problem) if path.extension()? == "in" => for_text(problem, &text),
                _ => vec![(Target::Fen, text)],
            };
        let mismatch = checks.iter().find_map(|(target, bytes)| target.check(bytes).err())?;
        Some(format!("{}: {mismatch}", path.display()))
    }

    /// `corpus check` does this too, and also compares the stored answers. After an edit of the
    /// core this is the quicker way, since it needs no binary.
    #[test]
    fn the_core_passes_the_replay_of_the_corpus() {
        const MOST_SHOWN: usize = 4;
        let mut inputs = inputs_under(Path::new("corpus"));
        assert!(inputs.len() > 90);
        // The shortest case that fails points most plainly at a fault.
        inputs.sort_by_key(|path| fs::metadata(path).unwrap().len());
        let failures =
            Vec::from_iter(inputs.iter().filter_map(|it| failure_on(it)).take(MOST_SHOWN));
        assert!(failures.is_empty(), "{}", failures.join("\n"));
    }
}
