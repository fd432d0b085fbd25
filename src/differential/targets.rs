//! What each fuzz target checks.
//!
//! A target is defined here and nowhere else, by its function and its line in the list below. Its
//! file in `fuzz/fuzz_targets` calls that function, and adds only what steers the fuzzer. The
//! corpus goes by the list, to seed the fuzzer, to shrink a finding and to replay a stored case.

use super::by_reference;
use super::inputs::{Moves, OddMazes, Position};
use super::model::rows::suit_the_reference;
use super::oracle::{Authority, Compared, Depth, Mismatch, shipped};
use crate::judge::Problem::{self, Cube, Duck};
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
    shipped::text(Duck, text)
}

/// The same for cube judge text.
pub fn cube_text(text: &[u8]) -> Compared {
    shipped::text(Cube, text)
}

/// Declares [`Target`] from a list, so that no part of a target's definition can be forgotten.
macro_rules! targets {
    ($($(#[$doc:meta])* $variant:ident: $name:literal, $check:expr, $size:ident;)*) => {
        /// One of the targets in `fuzz/`, for tools that replay or convert its files.
        ///
        /// The meaning of the bytes may change between releases, so keep findings as the text that
        /// [`Target::decode`] gives.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Target {
            $($(#[$doc])* $variant,)*
        }

        impl Target {
            /// Every target.
            pub const ALL: &[Target] = &[$(Target::$variant,)*];

            const fn definition(self) -> Definition {
                match self {
                    $(Target::$variant => {
                        Definition { name: $name, check: $check, size: Size::$size }
                    })*
                }
            }
        }
    };
}

targets! {
    /// The bytes are [`Moves`].
    DuckMoves: "duck_moves", Check::Game(duck_moves), Small;
    /// The bytes are a [`Position`].
    DuckPosition: "duck_position", Check::Position(duck_position), Any;
    /// The bytes are [`OddMazes`], which one solver answers in turn.
    CubeMazes: "cube_mazes", Check::Mazes(cube_mazes), Small;
    /// The bytes go straight to the parsers of duck judge text.
    DuckText: "duck_text", Check::Text(Duck, duck_text), Any;
    /// The bytes go straight to the parsers of cube judge text.
    CubeText: "cube_text", Check::Text(Cube, cube_text), Small;
    /// The bytes go straight to the FEN parser.
    Fen: "fen", Check::Fen(fen), Any;
    /// The bytes are [`Moves`], and many of them.
    DuckLong: "duck_long", Check::Game(duck_long), Any;
    /// The bytes are [`OddMazes`], too large for the reference.
    CubeLarge: "cube_large", Check::Mazes(cube_large), Large;
}

struct Definition {
    name: &'static str,
    check: Check,
    size: Size,
}

/// A target's function, by what it takes. That decides what the target's bytes mean.
#[derive(Clone, Copy)]
pub enum Check {
    Game(fn(&Moves) -> Compared),
    Position(fn(&Position) -> Compared),
    Mazes(fn(&OddMazes) -> Compared),
    Text(Problem, fn(&[u8]) -> Compared),
    Fen(fn(&[u8]) -> Compared),
}

/// Which inputs a target is for. A game is small if it is [brief](Moves::BRIEF), and mazes are if
/// they suit the reference.
#[derive(Clone, Copy)]
enum Size {
    Small,
    Large,
    Any,
}

impl Target {
    /// Its name for `cargo fuzz run`.
    pub const fn name(self) -> &'static str {
        self.definition().name
    }

    /// The problem that it tests.
    pub const fn problem(self) -> Problem {
        match self.definition().check {
            Check::Game(_) | Check::Position(_) | Check::Fen(_) => Duck,
            Check::Mazes(_) => Cube,
            Check::Text(problem, _) => problem,
        }
    }

    /// Compares core and reference on what the bytes stand for, just as the target does.
    ///
    /// # Errors
    ///
    /// The first disagreement, or a panic in either.
    pub fn check(self, bytes: &[u8]) -> Result<(), Mismatch> {
        match self.definition().check {
            Check::Game(check) => check(&Moves::decode(bytes)),
            Check::Position(check) => check(&Position::decode(bytes)),
            Check::Mazes(check) => check(&OddMazes::decode(bytes)),
            Check::Text(_, check) | Check::Fen(check) => check(bytes),
        }
    }

    /// The judge text or FEN that the bytes stand for.
    pub fn decode(self, bytes: &[u8]) -> Vec<u8> {
        match self.definition().check {
            Check::Game(_) => Moves::decode(bytes).to_string().into(),
            Check::Position(_) => Position::decode(bytes).to_string().into(),
            Check::Mazes(_) => OddMazes::decode(bytes).to_string().into(),
            Check::Text(..) | Check::Fen(_) => bytes.into(),
        }
    }

    /// Bytes that stand for this judge text or FEN, or `None` if the target has none.
    pub fn encode(self, text: &[u8]) -> Option<Vec<u8>> {
        match self.definition().check {
            Check::Game(_) => Some(self.typed::<Moves>(text)?.encode()),
            Check::Position(_) => Position::encode(str::from_utf8(text).ok()?),
            Check::Mazes(_) => Some(self.typed::<OddMazes>(text)?.encode()),
            Check::Text(..) | Check::Fen(_) => Some(text.into()),
        }
    }

    /// The typed input that judge text holds. Any text after its last case is ignored.
    fn typed<T: std::str::FromStr>(self, text: &[u8]) -> Option<T> {
        let reading = by_reference::read(self.problem(), text);
        if reading.ending == Ending::Malformed { None } else { reading.clean_text().parse().ok() }
    }
}

/// The target of this name.
pub fn named(name: &str) -> Option<Target> {
    Target::ALL.iter().copied().find(|target| target.name() == name)
}

pub fn check_of(target: Target) -> Check {
    target.definition().check
}

/// Whether its inputs are written as a FEN, and not as judge text.
pub fn takes_fen(target: Target) -> bool {
    matches!(check_of(target), Check::Position(_) | Check::Fen(_))
}

/// Whether a judge text or FEN has the size that a target is for.
pub fn suits(target: Target, text: &[u8]) -> bool {
    let is_small = || {
        let reading = by_reference::read(target.problem(), text);
        match target.problem() {
            Cube => suit_the_reference(&by_reference::mazes(&reading)),
            Duck => reading.cases.len() <= Moves::BRIEF,
        }
    };
    match target.definition().size {
        Size::Small => is_small(),
        Size::Large => !is_small(),
        Size::Any => true,
    }
}

/// The checks that replay a judge text: each target that it suits, with the bytes that stand for it
/// there.
pub fn for_text(problem: Problem, text: &[u8]) -> Vec<(Target, Vec<u8>)> {
    among(|target| target.problem() == problem && !takes_fen(target), text)
}

/// The same for a FEN.
pub fn for_fen(text: &[u8]) -> Vec<(Target, Vec<u8>)> {
    among(takes_fen, text)
}

fn among(is_candidate: impl Fn(Target) -> bool, text: &[u8]) -> Vec<(Target, Vec<u8>)> {
    let candidates = Target::ALL.iter().copied().filter(|&target| is_candidate(target));
    let (suited, others): (Vec<_>, Vec<_>) = candidates
        .filter_map(|target| Some((target, target.encode(text)?)))
        .partition(|&(target, _)| suits(target, text));
    // A slow check is better than none.
    if suited.is_empty() { others } else { suited }
}

#[cfg(test)]
mod tests {
    use super::{Problem, for_text};
    use crate::differential::tester::built_in;

    /// This is among the first tests of `cargo test`, so a bug in the core shows here as what it
    /// is. `corpus check` replays the other cases too.
    #[test]
    fn the_core_passes_the_replay_of_the_built_in_corpus() {
        let mut tests = Vec::from_iter(Problem::ALL.into_iter().flat_map(built_in));
        // The shortest case that fails points most plainly at a fault.
        tests.sort_by_key(|test| test.text.len());
        for test in tests {
            for (target, bytes) in for_text(test.input.problem(), test.text.as_bytes()) {
                if let Err(mismatch) = target.check(&bytes) {
                    panic!("the core is wrong on {}: {mismatch}", test.file.unwrap_or_default());
                }
            }
        }
    }
}
