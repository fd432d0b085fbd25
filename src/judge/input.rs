//! A whole input, held in memory.

use super::{Error, Parser, Problem, TrailingText, stream};
use crate::cube::Maze;
use std::{fmt, io, io::Read, iter};

/// The cases of one input. Displayed as clean judge text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Input {
    /// Mazes.
    Cube(Vec<Maze>),
    /// Commands, each `xs ys xt yt` and possibly off the board.
    Duck(Vec<[i32; 4]>),
}

impl Input {
    /// Reads an input as leniently as [`solve`](super::solve()) does.
    ///
    /// # Errors
    ///
    /// If it is malformed or cannot be read.
    pub fn read(
        problem: Problem,
        mut text: impl Read,
    ) -> Result<(Input, Option<TrailingText>), Error> {
        stream(problem, &mut text, &mut io::sink(), false, |parser, _| Input::parse(parser))
    }

    /// All the parser's cases at once.
    pub(crate) fn parse(parser: &mut Parser<'_>) -> Result<Input, Error> {
        fn all<T>(mut next: impl FnMut() -> Result<Option<T>, Error>) -> Result<Vec<T>, Error> {
            iter::from_fn(|| next().transpose()).collect()
        }
        match parser.problem {
            Problem::Cube => all(|| parser.next_maze()).map(Input::Cube),
            Problem::Duck => all(|| parser.next_command()).map(Input::Duck),
        }
    }

    /// The number of mazes or commands.
    pub fn case_count(&self) -> usize {
        match self {
            Input::Cube(mazes) => mazes.len(),
            Input::Duck(commands) => commands.len(),
        }
    }

    /// The problem that it belongs to.
    pub fn problem(&self) -> Problem {
        if matches!(self, Input::Cube(_)) { Problem::Cube } else { Problem::Duck }
    }
}

/// The alternate form, `{:#}`, puts a blank line between mazes, as the judge's sample does.
impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.case_count())?;
        match self {
            Input::Cube(mazes) => mazes.iter().enumerate().try_for_each(|(index, maze)| {
                let gap = if f.alternate() && index > 0 { "\n" } else { "" };
                write!(f, "{gap}{} {}\n{maze}", maze.rows(), maze.columns())
            }),
            Input::Duck(it) => {
                it.iter().try_for_each(|[a, b, c, d]| writeln!(f, "{a} {b} {c} {d}"))
            }
        }
    }
}
