//! The strict reading of the statements, byte for byte.
//!
//! It shares no parsing with the lenient reader, which forgives all that this must refuse. It is a
//! recursive descent over the raw bytes, with a method for each part of the format, and stops at
//! the first byte that the statement does not allow.

use super::error::{Error, InputError, Place, quoted};
use super::problem::{Problem, STATEMENT_SIDE};
use crate::duck::Square;
use std::io::Read;
use std::ops::RangeInclusive;

/// More than any valid input holds, so the first error always lies within.
const READ_LIMIT: u64 = 64 * 1024;

/// Checks that an input is one that the statement allows.
///
/// That means its limits and its layout: LF line ends, single spaces, no sign or leading
/// zero, and nothing after the end. One blank line may stand between two mazes.
///
/// # Errors
///
/// [`Error::Input`] for the first violation, or [`Error::Read`].
pub fn validate(problem: Problem, input: impl Read) -> Result<(), Error> {
    let mut text = Vec::new();
    input.take(READ_LIMIT).read_to_end(&mut text).map_err(Error::Read)?;
    let mut validator = Validator { text: &text, next: 0, problem, case: 0 };
    validator.input().map_err(Error::Input)
}

type Checked<T = ()> = Result<T, InputError>;

/// The one byte that must follow a number or a row.
#[derive(Clone, Copy)]
enum Separator {
    Space,
    LineEnd,
}

struct Validator<'a> {
    text: &'a [u8],
    /// The index of the first byte that has not been accepted. An error is reported there.
    next: usize,
    problem: Problem,
    /// The number of the case being checked, from 1, or 0 outside the cases.
    case: usize,
}

impl Validator<'_> {
    fn input(&mut self) -> Checked {
        let what = format!("the number of {}s", self.problem.case_noun());
        let count = self.number(&what, 0..=self.problem.max_cases(), Separator::LineEnd)?;
        for case in 1..=count {
            self.case = case;
            match self.problem {
                Problem::Cube => self.maze()?,
                Problem::Duck => self.command()?,
            }
        }

        self.case = 0;
        match self.peek() {
            Some(_) => Err(self.unexpected("the end of the input")),
            None => Ok(()),
        }
    }

    fn command(&mut self) -> Checked {
        self.square(Separator::Space)?;
        self.square(Separator::LineEnd)
    }

    fn square(&mut self, end: Separator) -> Checked {
        self.number("a row", 0..=usize::from(Square::ROWS) - 1, Separator::Space)?;
        self.number("a column", 0..=usize::from(Square::COLUMNS) - 1, end)?;
        Ok(())
    }

    fn maze(&mut self) -> Checked {
        // One blank line may stand between two mazes.
        if self.case > 1 && self.peek() == Some(b'\n') {
            self.next += 1;
        }
        let start = self.next;
        let rows = self.number("the number of rows", 1..=STATEMENT_SIDE, Separator::Space)?;
        let columns =
            self.number("the number of columns", 1..=STATEMENT_SIDE, Separator::LineEnd)?;

        for row in 1..=rows {
            for column in 1..=columns {
                if row == 1 || row == rows || column == 1 || column == columns {
                    self.one_of(b"*", "a wall (*) on the border")?;
                } else {
                    self.one_of(b"*.BH", "a cell (one of * . B H)")?;
                }
            }
            self.separator(Separator::LineEnd)?;
        }

        let maze = &self.text[start..self.next];
        let balls = maze.iter().filter(|&&byte| byte == b'B').count();
        let holes = maze.iter().filter(|&&byte| byte == b'H').count();
        if balls != 2 || holes != 2 {
            // No one cell is to blame, so the error points at the start of the maze.
            self.next = start;
            return Err(self.error("two balls and two holes", format!("{balls} B and {holes} H")));
        }
        Ok(())
    }

    /// Accepts a number in its shortest spelling, and the separator after it.
    fn number(
        &mut self,
        what: &str,
        range: RangeInclusive<usize>,
        end: Separator,
    ) -> Checked<usize> {
        let expected = || format!("{what} (from {} to {})", range.start(), range.end());
        let rest = &self.text[self.next..];
        let length = rest.iter().take_while(|byte| byte.is_ascii_graphic()).count();
        if length == 0 {
            return Err(self.unexpected(&expected()));
        }

        let word = String::from_utf8_lossy(&rest[..length]);
        let Ok(number) = word.parse::<usize>() else {
            return Err(self.error(&expected(), quoted(&word)));
        };
        if number.to_string() != word {
            return Err(self.error("a number without a sign or leading zero", quoted(&word)));
        }
        if !range.contains(&number) {
            return Err(self.error(&expected(), quoted(&word)));
        }

        self.next += length;
        self.separator(end)?;
        Ok(number)
    }

    fn separator(&mut self, separator: Separator) -> Checked {
        match separator {
            Separator::Space => self.one_of(b" ", "a space"),
            Separator::LineEnd => self.one_of(b"\n", "a line end (LF)"),
        }
    }

    /// Accepts one byte, which must be among the `allowed`.
    fn one_of(&mut self, allowed: &[u8], expected: &str) -> Checked {
        if !self.peek().is_some_and(|byte| allowed.contains(&byte)) {
            return Err(self.unexpected(expected));
        }
        self.next += 1;
        Ok(())
    }

    fn peek(&self) -> Option<u8> {
        self.text.get(self.next).copied()
    }

    /// An error about whatever comes next.
    fn unexpected(&self, expected: &str) -> InputError {
        let found = match &self.text[self.next..] {
            [] => "the end of the input",
            [b'\n', ..] => "a line end",
            [b'\r', ..] => "a carriage return (CR)",
            [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => "a byte order mark",
            rest => &format!("{:?}", String::from_utf8_lossy(rest).chars().next().unwrap_or('?')),
        };
        self.error(expected, found.into())
    }

    fn error(&self, expected: &str, found: String) -> InputError {
        // All that came before is ASCII, so bytes count as characters.
        let lines = self.text[..self.next].split(|&byte| byte == b'\n');
        let last_line = lines.clone().next_back().unwrap_or_default();
        let place = Place { line: lines.count() as u64, column: last_line.len() as u64 + 1 };
        InputError {
            place,
            problem: self.problem,
            case: self.case,
            expected: expected.into(),
            found,
        }
    }
}
