//! Which bytes the statements allow, and where any others first break the rules.
//!
//! The input is cut into lines, each with its LF. The count says what the following lines must be:
//! numbers in given ranges, or a row with given cells.

use super::flaw::{Flaw, Found};
use super::words::Place;
use std::ops::RangeInclusive;

type Range = RangeInclusive<usize>;

const MAZES: Range = 0..=100;
const SIDE: Range = 1..=22;
const COMMANDS: Range = 0..=1000;
const ROW: Range = 0..=9;
const COLUMN: Range = 0..=8;

/// The first violation in an input of Roll The Cube.
pub(crate) fn cube_violation(bytes: &[u8]) -> Option<Flaw> {
    Lines::of(bytes).input(MAZES, Lines::maze).err()
}

/// The first violation in an input of Duck Chess.
pub(crate) fn duck_violation(bytes: &[u8]) -> Option<Flaw> {
    Lines::of(bytes).input(COMMANDS, Lines::command).err()
}

type Checked<T = ()> = Result<T, Flaw>;

struct Lines {
    lines: Vec<Vec<char>>,
    /// How many of them have been accepted. The one after those is the *current* line.
    accepted: usize,
    /// The number of the case being checked.
    case: Option<usize>,
}

impl Lines {
    fn of(bytes: &[u8]) -> Lines {
        let text = String::from_utf8_lossy(bytes);
        let lines = text.split_inclusive('\n').map(|line| line.chars().collect()).collect();
        Lines { lines, accepted: 0, case: None }
    }

    fn input(&mut self, counts: Range, check_case: fn(&mut Lines) -> Checked) -> Checked {
        let count = self.numbers(&[counts])?[0];
        for case in 1..=count {
            self.case = Some(case);
            check_case(self)?;
        }

        self.case = None;
        if self.current().is_empty() { Ok(()) } else { Err(self.wrong_character(0)) }
    }

    fn command(&mut self) -> Checked {
        self.numbers(&[ROW, COLUMN, ROW, COLUMN])?;
        Ok(())
    }

    fn maze(&mut self) -> Checked {
        if self.case != Some(1) && self.current() == ['\n'] {
            self.accepted += 1;
        }
        let start = self.place(0);
        let sides = self.numbers(&[SIDE, SIDE])?;
        let height = sides[0];
        let width = sides[1];

        let mut cells = String::new();
        for row in 0..height {
            for column in 0..width {
                let is_border = row == 0 || row == height - 1 || column == 0 || column == width - 1;
                self.require(column, if is_border { &['*'] } else { &['*', '.', 'B', 'H'] })?;
            }
            self.require(width, &['\n'])?;
            cells.extend(self.current());
            self.accepted += 1;
        }

        let balls = cells.matches('B').count();
        let holes = cells.matches('H').count();
        if balls != 2 || holes != 2 {
            return Err(self.flaw(start, Found::Marks { balls, holes }));
        }
        Ok(())
    }

    /// Accepts a line with one number from each range, and single spaces between them.
    fn numbers(&mut self, ranges: &[Range]) -> Checked<Vec<usize>> {
        let mut numbers = Vec::new();
        let mut index = 0;
        for range in ranges {
            let rest = self.current()[index..].iter();
            let word: String = rest.take_while(|symbol| symbol.is_ascii_graphic()).collect();
            if word.is_empty() {
                return Err(self.wrong_character(index));
            }
            // Only a number without a sign or a leading zero prints as it was written.
            match word.parse::<usize>() {
                Ok(number) if range.contains(&number) && number.to_string() == word => {
                    numbers.push(number);
                }
                _ => return Err(self.flaw(self.place(index), Found::Text(word))),
            }
            index += word.len();

            let is_last = numbers.len() == ranges.len();
            self.require(index, if is_last { &['\n'] } else { &[' '] })?;
            index += 1;
        }
        self.accepted += 1;
        Ok(numbers)
    }

    /// The character at this index of the current line must be one of the `allowed`.
    fn require(&self, index: usize, allowed: &[char]) -> Checked {
        match self.current().get(index) {
            Some(symbol) if allowed.contains(symbol) => Ok(()),
            _ => Err(self.wrong_character(index)),
        }
    }

    /// It is empty at the end of the input.
    fn current(&self) -> &[char] {
        match self.lines.get(self.accepted) {
            Some(line) => line,
            None => &[],
        }
    }

    fn wrong_character(&self, index: usize) -> Flaw {
        let found = match self.current().get(index) {
            Some(symbol) => Found::Text(symbol.to_string()),
            None => Found::End,
        };
        self.flaw(self.place(index), found)
    }

    fn place(&self, index: usize) -> Place {
        Place { line: self.accepted + 1, column: index + 1 }
    }

    fn flaw(&self, place: Place, found: Found) -> Flaw {
        Flaw { place, case: self.case, found }
    }
}
