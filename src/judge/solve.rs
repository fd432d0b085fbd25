//! The fast judge solution: judge text in, judge text out.

use super::writer::{DuckLines, cube_line};
use super::{Command, Error, Parser, Problem, TrailingText, Writer, stream};
use crate::cube::{Maze, Solver};
use crate::duck::{Game, Move, Outcome};
use std::io::{Read, Write};

/// Writes the judge's answer to an input, streaming, in constant memory.
///
/// It reads what people really bring (`docs/formats.md` lists the forms), and buffers both
/// streams itself. Answers are flushed whenever it has to wait for input.
///
/// # Errors
///
/// If the input is malformed, after writing the answers so far; or if a stream fails.
pub fn solve(
    problem: Problem,
    mut input: impl Read,
    mut output: impl Write,
) -> Result<Option<TrailingText>, Error> {
    Ok(stream(problem, &mut input, &mut output, false, answer_all)?.1)
}

/// [`solve`], for an input in memory. Text after the last case is ignored.
///
/// ```
/// use duckcube::judge::{Problem, solve_to_string};
///
/// assert_eq!(solve_to_string(Problem::Duck, "1\n0 0 1 0\n")?, "red car;NA;no;no\n");
/// # Ok::<(), duckcube::judge::Error>(())
/// ```
///
/// # Errors
///
/// If the input is malformed.
pub fn solve_to_string(problem: Problem, input: impl AsRef<[u8]>) -> Result<String, Error> {
    let mut answers = Vec::new();
    solve(problem, input.as_ref(), &mut answers)?;
    Ok(String::from_utf8(answers).expect("answers are ASCII"))
}

pub(crate) fn answer_all(parser: &mut Parser<'_>, writer: &Writer<'_>) -> Result<(), Error> {
    match parser.problem {
        Problem::Cube => answer_mazes(parser, writer),
        Problem::Duck => answer_commands(parser, writer),
    }
}

#[inline(never)]
fn answer_mazes(parser: &mut Parser<'_>, writer: &Writer<'_>) -> Result<(), Error> {
    let mut next = parser.next_maze()?;
    while let Some(largest) = &next {
        let mut scratch = scratch_for([largest]);
        let mut solver = Solver::new(&mut scratch);
        // A maze that does not fit goes round again, with scratch space of its own size.
        while let Some(Ok(presses)) = next.as_ref().map(|maze| solver.fewest_presses(maze)) {
            writer.line(cube_line(presses))?;
            next = parser.next_maze()?;
        }
    }
    Ok(())
}

#[inline(never)]
fn answer_commands(parser: &mut Parser<'_>, writer: &Writer<'_>) -> Result<(), Error> {
    let (mut game, mut lines) = (Game::new(), DuckLines::new());
    loop {
        let mut pending = writer.pending.take();
        parser.plain_commands(|mv| lines.append(game.try_play(mv), &mut pending));
        writer.pending.replace(pending);
        let Some(command) = parser.next_command()? else { return Ok(()) };
        lines.append(play(&mut game, command), &mut writer.pending.borrow_mut());
    }
}

/// Scratch space for all of these mazes. Its pages are mapped only when a search uses them.
pub(crate) fn scratch_for<'a>(mazes: impl IntoIterator<Item = &'a Maze>) -> Vec<u32> {
    let words = mazes.into_iter().map(|maze| Solver::scratch_words(maze.rows(), maze.columns()));
    vec![0; words.max().unwrap_or(0)]
}

/// Plays a command that may be off the board; `None` if it is invalid.
#[inline(never)]
pub(crate) fn play(game: &mut Game, command: Command) -> Option<Outcome> {
    game.try_play(Move::from_coordinates(command)?)
}
