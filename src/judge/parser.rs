//! Words to mazes and commands, one case at a time.
//!
//! This is the one lenient parser of both formats:
//!
//! ```text
//! input   = count, then that many mazes or commands
//! maze    = rows columns, then a word for each row
//! command = xs ys xt yt
//! ```
//!
//! It takes no word beyond the case that it was asked for. Most of its code is there to say what
//! was expected and what was found, and where. The fast paths decline whatever is unusual, so
//! every message comes from here.

use super::error::{Error, InputError, Place, TrailingText, WRONG_COUNT, encoding_hint, quoted};
use super::plain_command::{LINE_LENGTH, parse_plain_command};
use super::plain_row::place_plain_row;
use super::problem::{Command, Problem};
use super::scanner::{LONGEST_WORD, Scanner};
use crate::cube::{Cell, Maze, MazeBuilder, Tile};
use crate::duck::Move;
use std::ops::RangeInclusive;

const BALLS_AND_HOLES: &str = "two balls and two holes";

/// What a number in the input stands for.
#[derive(Clone, Copy)]
enum Number {
    CaseCount,
    Rows,
    Columns,
    /// One of a command's four, with its name in the statement.
    Coordinate(&'static str),
}

impl Number {
    fn range(self) -> RangeInclusive<i32> {
        match self {
            Number::CaseCount => 0..=i32::MAX,
            Number::Rows | Number::Columns => 1..=Maze::MAX_SIDE as i32,
            Number::Coordinate(_) => i32::MIN..=i32::MAX,
        }
    }

    fn description(self, problem: Problem) -> String {
        let noun = problem.case_noun();
        let limit = Maze::MAX_SIDE;
        match self {
            Number::CaseCount => format!("the number of {noun}s (a 32-bit integer, 0 or more)"),
            Number::Rows => format!("the number of rows (from 1 to the limit of {limit})"),
            Number::Columns => format!("the number of columns (from 1 to the limit of {limit})"),
            Number::Coordinate(name) => format!("the coordinate {name} (a 32-bit integer)"),
        }
    }
}

/// Hands out the cases of one input.
pub struct Parser<'a> {
    scanner: Scanner<'a>,
    problem: Problem,
    /// The count of cases that the input starts with.
    announced: usize,
    /// The number of the latest case to be started, from 1.
    case: usize,
    /// The first line on which a command began and did not end. That is allowed, but if the cases
    /// then do not come out even, it is the likely cause.
    broken_line: Option<u64>,
}

impl<'a> Parser<'a> {
    /// Reads the count of cases.
    pub(super) fn new(problem: Problem, scanner: Scanner<'a>) -> Result<Parser<'a>, Error> {
        let mut parser = Parser { scanner, problem, announced: 0, case: 0, broken_line: None };
        parser.announced = parser.number(Number::CaseCount)? as usize;
        Ok(parser)
    }

    /// The problem that the input is read for.
    pub fn problem(&self) -> Problem {
        self.problem
    }

    /// The next command, or `None` after the last that was announced.
    pub fn next_command(&mut self) -> Result<Option<Command>, Error> {
        if self.cases_left() == 0 {
            return Ok(None);
        }
        self.case += 1;

        let xs = self.number(Number::Coordinate("xs"))?;
        let first_line = self.scanner.word_place().line;
        let ys = self.later_coordinate("ys", first_line)?;
        let xt = self.later_coordinate("xt", first_line)?;
        let yt = self.later_coordinate("yt", first_line)?;
        Ok(Some([xs, ys, xt, yt]))
    }

    /// A further coordinate of the command that began on `first_line`.
    fn later_coordinate(&mut self, name: &'static str, first_line: u64) -> Result<i32, Error> {
        let coordinate = self.number(Number::Coordinate(name))?;
        if self.scanner.word_place().line != first_line && self.broken_line.is_none() {
            self.broken_line = Some(first_line);
        }
        Ok(coordinate)
    }

    /// The fast path: hands `answer` the next commands, for as long as they are plain and already
    /// in the buffer. It never reads, so it cannot fail.
    #[inline]
    pub(super) fn for_each_plain_command(&mut self, mut answer: impl FnMut(Move)) {
        let (lines, _) = self.scanner.unscanned().as_chunks::<LINE_LENGTH>();
        let most = lines.len().min(self.cases_left());
        let mut taken = 0;
        for &line in &lines[..most] {
            let Some(mv) = parse_plain_command(line) else { break };
            answer(mv);
            taken += 1;
        }
        self.case += taken;
        self.scanner.skip_lines(taken, LINE_LENGTH);
    }

    /// The next maze, or `None` after the last that was announced.
    pub fn next_maze(&mut self) -> Result<Option<Maze>, Error> {
        if self.cases_left() == 0 {
            return Ok(None);
        }
        self.case += 1;

        let rows = self.number(Number::Rows)? as usize;
        let start = self.scanner.word_place();
        let columns = self.number(Number::Columns)? as usize;

        let mut builder = MazeBuilder::default();
        for row in 0..rows {
            if place_plain_row(self.scanner.unscanned(), row, columns, &mut builder) {
                self.scanner.skip_lines(1, columns + 1);
            } else {
                self.place_row(row, columns, &mut builder)?;
            }
        }

        let Ok(maze) = builder.finish(rows, columns) else {
            let balls = builder.balls.iter().flatten().count();
            let holes = builder.holes.iter().flatten().count();
            return Err(self.error(start, BALLS_AND_HOLES, format!("{balls} B and {holes} H")));
        };
        Ok(Some(maze))
    }

    /// Reads a word, and places its cells as a row of the maze.
    fn place_row(
        &mut self,
        row: usize,
        columns: usize,
        builder: &mut MazeBuilder,
    ) -> Result<(), Error> {
        self.scanner.read_word()?;
        let word = self.scanner.word();
        let whole_row = || format!("a row of {columns} cells");
        if word.is_empty() {
            return Err(self.unexpected_word(&whole_row()));
        }

        for (column, symbol) in word.chars().enumerate() {
            let Some(tile) = Tile::from_symbol(symbol.to_ascii_uppercase()) else {
                let found = format!("{symbol:?}{}", encoding_hint(&symbol.to_string()));
                return Err(self.error_in_word(column, "a cell (one of * . B H)", found));
            };
            let Some(cell) = Cell::new(row, column).filter(|_| column < columns) else {
                let found = format!("a longer one, {}", quoted(word));
                return Err(self.error_in_word(column, &whole_row(), found));
            };
            if builder.place(cell, tile).is_err() {
                let found = format!("a third {symbol}");
                return Err(self.error_in_word(column, BALLS_AND_HOLES, found));
            }
        }

        // Every symbol has proved to be ASCII, so bytes count as cells.
        if word.len() < columns {
            let found = format!("only {}, {}", word.len(), quoted(word));
            return Err(self.error_in_word(word.len(), &whole_row(), found));
        }
        Ok(())
    }

    /// Looks at what follows the last case, and returns a warning unless that is only blanks.
    pub(super) fn finish(mut self) -> Result<Option<TrailingText>, Error> {
        self.scanner.read_word()?;
        if self.scanner.word().is_empty() {
            return Ok(None);
        }
        let line = self.scanner.word_place().line;
        Ok(Some(TrailingText { line, problem: self.problem, broken_line: self.broken_line }))
    }

    /// How many of the announced cases have not been started.
    pub fn cases_left(&self) -> usize {
        self.announced - self.case
    }

    /// Reads a word that must be this number. Inlining makes its range a constant.
    #[inline(always)]
    fn number(&mut self, number: Number) -> Result<i32, Error> {
        self.scanner.read_word()?;
        let word = self.scanner.word();
        // A word that was cut off can still parse, if it starts with enough zeros.
        let is_whole = word.len() <= LONGEST_WORD;
        match word.parse() {
            Ok(value) if is_whole && number.range().contains(&value) => Ok(value),
            _ => Err(self.unexpected_word(&number.description(self.problem))),
        }
    }

    /// An error about the latest word as a whole, or about there being none.
    #[cold]
    fn unexpected_word(&self, expected: &str) -> Error {
        let found = match self.scanner.word() {
            "" => self.describe_early_end(),
            word => quoted(word) + encoding_hint(word),
        };
        self.error(self.scanner.word_place(), expected, found)
    }

    fn describe_early_end(&self) -> String {
        const END: &str = "the end of the input";
        if self.case == 0 {
            return END.to_string();
        }
        let announced = self.announced;
        match self.broken_line {
            Some(line) => format!("{END} ({announced} announced; line {line} {WRONG_COUNT})"),
            None => format!("{END} ({announced} announced)"),
        }
    }

    /// An error that lies `offset` characters into the latest word.
    fn error_in_word(&self, offset: usize, expected: &str, found: String) -> Error {
        self.error(self.scanner.place_in_word(offset), expected, found)
    }

    fn error(&self, place: Place, expected: &str, found: String) -> Error {
        let expected = expected.to_string();
        Error::Input(InputError { place, problem: self.problem, case: self.case, expected, found })
    }
}
