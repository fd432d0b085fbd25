//! The fast judge solution: judge text in, judge text out.

use super::input::Command;
use super::reader::Reader;
use super::{Error, Problem, TrailingText};
use crate::cube::{Maze, NO_ANSWER, Solver};
use crate::duck::{Game, INVALID_COMMAND, Move, Outcome, Piece};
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
    Ok(Reader::run(problem, &mut input, &mut output, false, Reader::solve)?.1)
}

impl Reader<'_> {
    pub(crate) fn solve(&mut self) -> Result<(), Error> {
        match self.problem {
            Problem::Cube => self.solve_cube(),
            Problem::Duck => self.solve_duck(),
        }
    }

    #[inline(never)]
    fn solve_cube(&mut self) -> Result<(), Error> {
        let mut next = self.next_maze()?;
        while let Some(largest) = &next {
            let mut scratch = scratch_for([largest]);
            let mut solver = Solver::new(&mut scratch);
            // A maze that does not fit goes round again, with scratch space of its own size.
            while let Some(Ok(presses)) = next.as_ref().map(|maze| solver.fewest_presses(maze)) {
                self.answer(cube_line(presses))?;
                next = self.next_maze()?;
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn solve_duck(&mut self) -> Result<(), Error> {
        let (mut game, mut lines) = (Game::new(), Lines::new());
        loop {
            self.plain_commands(|mv, answers| lines.append(game.try_play(mv), answers));
            let Some(command) = self.next_command()? else { return Ok(()) };
            lines.append(game.obey(command), self.answers());
        }
    }
}

/// Scratch space for all of these mazes. Its pages are mapped only when a search uses them.
pub(crate) fn scratch_for<'a>(mazes: impl IntoIterator<Item = &'a Maze>) -> Vec<u32> {
    let words = mazes.into_iter().map(|maze| Solver::scratch_words(maze.rows(), maze.columns()));
    vec![0; words.max().unwrap_or(0)]
}

impl Game {
    /// Plays a command that may be off the board; `None` if it is invalid.
    #[inline(never)]
    pub(crate) fn obey(&mut self, command: Command) -> Option<Outcome> {
        self.try_play(Move::from_coordinates(command)?)
    }
}

pub(crate) fn cube_line(presses: Option<usize>) -> String {
    presses.map_or_else(|| NO_ANSWER.into(), |presses| presses.to_string())
}

pub(crate) fn duck_line(outcome: Option<Outcome>) -> String {
    outcome.map_or_else(|| INVALID_COMMAND.into(), |outcome| outcome.to_string())
}

/// Each duck answer is formatted once, and from then on copied as a block of fixed size.
struct Lines {
    /// By outcome: the place of its line in `blocks`, or 0.
    places: [u16; 16 * 16 * 4],
    blocks: Vec<Block>,
}

#[derive(Clone, Copy)]
struct Block {
    bytes: [u8; 40],
    length: u8,
}

impl Lines {
    fn new() -> Lines {
        Lines { places: [0; 16 * 16 * 4], blocks: Vec::new() }
    }

    #[inline]
    fn append(&mut self, outcome: Option<Outcome>, answers: &mut Vec<u8>) {
        let key = outcome.map_or(0, |Outcome { moved, captured, check, over }| {
            let pieces = Piece::code(Some(moved)) * 16 + Piece::code(captured);
            pieces * 4 + usize::from(check) * 2 + usize::from(over)
        });
        if self.places[key] == 0 {
            self.format(key, outcome);
        }
        let block = &self.blocks[usize::from(self.places[key]) - 1];
        let end = answers.len() + usize::from(block.length);
        answers.extend_from_slice(&block.bytes);
        answers.truncate(end);
    }

    #[cold]
    fn format(&mut self, key: usize, outcome: Option<Outcome>) {
        let line = duck_line(outcome) + "\n";
        let mut block = Block { bytes: [0; 40], length: line.len() as u8 };
        block.bytes[..line.len()].copy_from_slice(line.as_bytes());
        self.blocks.push(block);
        self.places[key] = self.blocks.len() as u16;
    }
}
