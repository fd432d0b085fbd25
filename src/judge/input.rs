//! A whole input, held in memory, for those who need more than one case at a time.

use super::error::{Error, TrailingText};
use super::parser::Parser;
use super::problem::Problem;
use super::stream::{Origin, stream};
use crate::cube::Maze;
use std::fmt;
use std::io::{self, Read};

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
        stream(problem, &mut text, Origin::FileOrPipe, &mut io::sink(), |parser, _| {
            Input::parse(parser)
        })
    }

    /// All the parser's cases at once.
    fn parse(parser: &mut Parser<'_>) -> Result<Input, Error> {
        match parser.problem() {
            Problem::Cube => {
                let mut mazes = Vec::new();
                while let Some(maze) = parser.next_maze()? {
                    mazes.push(maze);
                }
                Ok(Input::Cube(mazes))
            }
            Problem::Duck => {
                let mut commands = Vec::new();
                while let Some(command) = parser.next_command()? {
                    commands.push(command);
                }
                Ok(Input::Duck(commands))
            }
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
        match self {
            Input::Cube(_) => Problem::Cube,
            Input::Duck(_) => Problem::Duck,
        }
    }
}

/// The alternate form, `{:#}`, puts a blank line between mazes, as the judge's sample does.
impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.case_count())?;
        match self {
            Input::Cube(mazes) => {
                for (index, maze) in mazes.iter().enumerate() {
                    if f.alternate() && index > 0 {
                        writeln!(f)?;
                    }
                    write!(f, "{} {}\n{maze}", maze.rows(), maze.columns())?;
                }
            }
            Input::Duck(commands) => {
                for [xs, ys, xt, yt] in commands {
                    writeln!(f, "{xs} {ys} {xt} {yt}")?;
                }
            }
        }
        Ok(())
    }
}
