//! The oracles, applied to this crate's own code. The fuzz targets, the properties and the corpus
//! all run these.
//!
//! The core's [`Game`] and [`Solver`] are engines like anyone's, which offer every optional method.
//! So each function here calls an oracle of the parent module. Then it has [`judge::solve`] answer
//! the same input, because that has a parser with fast paths and a printer with a cache. No call of
//! the core runs those, and random bytes never spell a deep game or a hard maze for them.

mod cube;
mod duck;
mod messages;
mod streams;
mod stretch;
mod text;
mod thresholds;

pub use text::text;

use super::dirty_scratch::with_dirty_scratch;
use super::mismatch::{Compared, Mismatch, Same, guarded, same_lists};
use super::{Authority, Depth};
use crate::cube::Solver;
use crate::differential::inputs::Moves;
use crate::differential::model::rows;
use crate::duck::Game;
use crate::judge::internal::Command;
use crate::judge::{self, Problem};
use crate::reference::fen;

/// Runs [`oracle::game`](super::game) on a [`Game`], and then has `solve` answer the game. With
/// [`Depth::LegalMoves`] it does so a second time with Windows line ends, which its fast path does
/// not take.
///
/// ```
/// use duckcube::differential::oracle::{Depth, shipped};
///
/// shipped::game(&"2\n0 0 5 0\n0 0 1 0\n".parse()?, Depth::LegalMoves)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// The first disagreement.
pub fn game(moves: &Moves, depth: Depth) -> Compared {
    commands(&moves.coordinates(), depth)
}

/// [`game`], for commands that may be off the board.
pub(super) fn commands(commands: &[Command], depth: Depth) -> Compared {
    let answers = super::duck::answers(Game::default, commands, depth)?;
    let text = super::duck::judge_text(commands);
    checked(text.as_bytes(), || {
        same_output(Problem::Duck, &text, &answers)?;
        if depth == Depth::LegalMoves {
            same_output(Problem::Duck, &text.replace('\n', "\r\n"), &answers)?;
        }
        Ok(())
    })
}

/// Runs [`oracle::position`](super::position) on a [`Game`]. Then it compares the error in an
/// invalid FEN, or perft to a greater depth if there are few moves.
///
/// ```
/// use duckcube::differential::oracle::shipped;
///
/// shipped::position(b"4k4/9/9/9/4s4/9/9/9/4R4/4K4 w")?;
/// # Ok::<(), duckcube::differential::Mismatch>(())
/// ```
///
/// # Errors
///
/// The first disagreement.
pub fn position(fen: &[u8]) -> Compared {
    super::position::<Game>(fen)?;
    let text = String::from_utf8_lossy(fen);
    checked(fen, || match (text.parse::<Game>(), fen::read(&text)) {
        (Ok(game), Some(naive)) => {
            duck::is_readable_in_debug(&game, &naive)?;
            duck::same_perft(&game, &naive)
        }
        (parsed, _) => messages::same_fen_error(parsed.err(), &text),
    })
}

/// Runs [`oracle::mazes`](super::mazes()) on one [`Solver`], in dirty scratch space that just fits
/// the largest maze. Then it compares what each `Maze` says of itself, and has `solve` answer them.
///
/// ```
/// use duckcube::differential::OddMazes;
/// use duckcube::differential::oracle::{Authority, shipped};
///
/// let mazes: OddMazes = "2\n1 4\nBBHH\n2 3\nB*H\nB*H\n".parse()?;
/// shipped::mazes(mazes.mazes(), Authority::Reference)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// The first disagreement.
pub fn mazes(mazes: &[Vec<String>], by: Authority) -> Compared {
    let words_for =
        |rows: &Vec<String>| Solver::scratch_words(rows.len(), rows.first().map_or(0, String::len));
    let words = mazes.iter().map(words_for).max().unwrap_or(0);
    let answers = with_dirty_scratch(words, |scratch| {
        super::cube::answers(&mut Solver::new(scratch), mazes, by)
    })?;

    let text = rows::judge_text(mazes);
    checked(text.as_bytes(), || {
        let mut are_all_mazes = true;
        for rows in mazes {
            are_all_mazes &= cube::same_on_any_rows(rows)?;
        }
        // Rows that both sides have refused have no answer for `solve` to give.
        if are_all_mazes { same_output(Problem::Cube, &text, &answers) } else { Ok(()) }
    })
}

/// Runs some comparisons that are about a whole input.
fn checked(input: &[u8], comparisons: impl FnOnce() -> Same) -> Compared {
    guarded(comparisons).map_err(|difference| Mismatch::on_bytes(difference, input))
}

/// Solves clean judge text, and compares the output with the reference's.
fn same_output(problem: Problem, text: &str, expected: &str) -> Same {
    let output = judge::solve_to_string(problem, text)
        .map_err(|error| format!("`solve` refuses clean text: {error}"))?;
    if output == expected {
        return Ok(());
    }
    let [got, expected] = [&output, expected].map(|it| Vec::from_iter(it.split_inclusive('\n')));
    same_lists("the lines of `solve`", &got, &expected)
}
