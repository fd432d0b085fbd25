//! The strict reading of the statements, byte for byte.
//!
//! It shares no parsing with the lenient reader, which forgives all that this must refuse.

use super::error::{Error, InputError, Place, quoted};
use super::{Problem, STATEMENT_SIDE};
use crate::duck::Square;
use std::{io::Read, ops::RangeInclusive};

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
    Strict { text: &text, at: 0, problem, case: 0 }.input().map_err(Error::Input)
}

type Checked<T = ()> = Result<T, InputError>;

struct Strict<'a> {
    text: &'a [u8],
    at: usize,
    problem: Problem,
    case: usize,
}

impl Strict<'_> {
    fn input(&mut self) -> Checked {
        let what = format!("the number of {}s", self.problem.case_noun());
        for case in 1..=self.number(&what, 0..=self.problem.max_cases(), b'\n')? {
            self.case = case;
            match self.problem {
                Problem::Cube => self.maze()?,
                Problem::Duck => self.command()?,
            }
        }
        self.case = 0;
        self.peek().map_or(Ok(()), |_| Err(self.unexpected("the end of the input")))
    }

    fn command(&mut self) -> Checked {
        for end in [b' ', b'\n'] {
            self.number("a row", 0..=usize::from(Square::ROWS) - 1, b' ')?;
            self.number("a column", 0..=usize::from(Square::COLUMNS) - 1, end)?;
        }
        Ok(())
    }

    fn maze(&mut self) -> Checked {
        if self.case > 1 && self.peek() == Some(b'\n') {
            self.at += 1;
        }
        let start = self.at;
        let rows = self.number("the number of rows", 1..=STATEMENT_SIDE, b' ')?;
        let columns = self.number("the number of columns", 1..=STATEMENT_SIDE, b'\n')?;
        for row in 1..=rows {
            for column in 1..=columns {
                let on_border = row == 1 || row == rows || column == 1 || column == columns;
                match self.peek() {
                    Some(b'*') => self.at += 1,
                    Some(b'.' | b'B' | b'H') if !on_border => self.at += 1,
                    _ if on_border => return Err(self.unexpected("a wall (*) on the border")),
                    _ => return Err(self.unexpected("a cell (one of * . B H)")),
                }
            }
            self.blank(b'\n')?;
        }
        let count = |mark| self.text[start..self.at].iter().filter(|&&byte| byte == mark).count();
        let [balls, holes] = [b'B', b'H'].map(count);
        if [balls, holes] != [2, 2] {
            self.at = start;
            return Err(self.error("two balls and two holes", format!("{balls} B and {holes} H")));
        }
        Ok(())
    }

    fn number(&mut self, what: &str, range: RangeInclusive<usize>, end: u8) -> Checked<usize> {
        let rest = &self.text[self.at..];
        let length = rest.iter().take_while(|byte| byte.is_ascii_graphic()).count();
        let word = String::from_utf8_lossy(&rest[..length]);
        let expected = || format!("{what} (from {} to {})", range.start(), range.end());
        match word.parse::<usize>() {
            _ if length == 0 => Err(self.unexpected(&expected())),
            Ok(number) if number.to_string() != word => {
                Err(self.error("a number without a sign or leading zero", quoted(&word)))
            }
            Ok(number) if range.contains(&number) => {
                self.at += length;
                self.blank(end).map(|()| number)
            }
            _ => Err(self.error(&expected(), quoted(&word))),
        }
    }

    fn blank(&mut self, blank: u8) -> Checked {
        if self.peek() != Some(blank) {
            return Err(self.unexpected(if blank == b' ' { "a space" } else { "a line end (LF)" }));
        }
        self.at += 1;
        Ok(())
    }

    fn peek(&self) -> Option<u8> {
        self.text.get(self.at).copied()
    }

    fn unexpected(&self, expected: &str) -> InputError {
        let found = match &self.text[self.at..] {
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
        let lines = self.text[..self.at].split(|&byte| byte == b'\n');
        let column = lines.clone().next_back().map_or(0, <[u8]>::len) as u64 + 1;
        let place = Place { line: lines.count() as u64, column };
        let (problem, case) = (self.problem, self.case);
        InputError { place, problem, case, expected: expected.into(), found }
    }
}
