//! The fast judge solution: judge text in, judge text out.
//!
//! For each problem there is a loop that takes a case from the parser, has the core answer it, and
//! gives the line to the writer.

use super::duck_lines::DuckLines;
use super::error::{Error, TrailingText};
use super::parser::Parser;
use super::problem::{Command, Problem};
use super::stream::{Origin, stream};
use super::writer::{Writer, cube_line};
use crate::cube::{Maze, Solver};
use crate::duck::{Game, Move, Outcome};
use std::io::{Read, Write};

/// Writes the judge's answer to an input, streaming, in constant memory.
///
/// It reads what people really bring (`docs/formats.md` lists the forms), and buffers both
/// streams itself. Answers are flushed whenever it has to wait for input. It returns a warning if
/// text follows the last case.
///
/// # Errors
///
/// If the input is malformed, after writing the answers so far; or if a stream fails.
pub fn solve(
    problem: Problem,
    mut input: impl Read,
    mut output: impl Write,
) -> Result<Option<TrailingText>, Error> {
    let ((), trailing_text) =
        stream(problem, &mut input, Origin::FileOrPipe, &mut output, answer_all)?;
    Ok(trailing_text)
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

/// Answers every case that the parser has.
pub fn answer_all(parser: &mut Parser<'_>, writer: &Writer<'_>) -> Result<(), Error> {
    // Neither loop is inlined here, so that a run touches only its own problem's code and stack.
    match parser.problem() {
        Problem::Cube => answer_mazes(parser, writer),
        Problem::Duck => answer_commands(parser, writer),
    }
}

/// The solver borrows its scratch space, and a later maze may need more than the first. So one
/// solver serves until a maze does not fit, and the next is made to that maze's size.
#[inline(never)]
fn answer_mazes(parser: &mut Parser<'_>, writer: &Writer<'_>) -> Result<(), Error> {
    let mut unanswered = parser.next_maze()?;
    while let Some(largest) = &unanswered {
        let mut scratch = scratch_for([largest]);
        let mut solver = Solver::new(&mut scratch);
        while let Some(maze) = &unanswered {
            let Ok(presses) = solver.fewest_presses(maze) else { break };
            writer.line(cube_line(presses))?;
            unanswered = parser.next_maze()?;
        }
    }
    Ok(())
}

/// The fast path takes all the commands that it can. The general parser takes the one at which it
/// stopped, and refills the buffer if that was the reason.
#[inline(never)]
fn answer_commands(parser: &mut Parser<'_>, writer: &Writer<'_>) -> Result<(), Error> {
    let mut game = Game::new();
    let mut lines = DuckLines::new();
    loop {
        let mut answers = writer.pending();
        parser.for_each_plain_command(|mv| lines.append(game.try_play(mv), &mut answers));
        drop(answers);

        let Some(command) = parser.next_command()? else { return Ok(()) };
        let outcome = play(&mut game, command);
        lines.append(outcome, &mut writer.pending());
    }
}

/// Scratch space that suits each of these mazes. Its pages are mapped only when a search uses them.
pub fn scratch_for<'a>(mazes: impl IntoIterator<Item = &'a Maze>) -> Vec<u32> {
    let words = mazes.into_iter().map(|maze| Solver::scratch_words(maze.rows(), maze.columns()));
    vec![0; words.max().unwrap_or(0)]
}

/// Plays a command that may be off the board, and returns its outcome, or `None` if it is invalid.
// Out of line, so that the fast path's loop holds the only inlined copy of the rules.
#[inline(never)]
pub fn play(game: &mut Game, command: Command) -> Option<Outcome> {
    game.try_play(Move::from_coordinates(command)?)
}

#[cfg(test)]
mod tests {
    use super::{Error, Problem, solve};
    use std::io::Read;

    #[test]
    fn a_failed_flush_before_a_read_is_a_write_error() {
        let input = b"2\n0 0 1 0\n".chain(&b"9 0 8 0\n"[..]);
        let full_output: &mut [u8] = &mut [];
        assert!(matches!(solve(Problem::Duck, input, full_output), Err(Error::Write(_))));
    }
}
