//! Words to mazes and commands, one case at a time.

use super::Problem;
use super::error::{Error, InputError, Place, TrailingText, quoted};
use super::input::Command;
use super::scanner::{LONGEST_WORD, Scanner};
use crate::cube::{Cell, Maze, Tile};
use crate::duck::Move;
use std::io::{Read, Write};
use std::ops::RangeInclusive;

/// The one lenient parser of both formats.
pub(crate) struct Reader<'a> {
    scanner: Scanner<'a>,
    pub(super) problem: Problem,
    announced: usize,
    /// The case being read, from 1.
    case: usize,
}

impl<'a> Reader<'a> {
    /// Reads the count, lets `work` take the cases, and writes its answers even if it fails.
    /// At a `terminal` it does not wait to see what follows the last case.
    pub(crate) fn run<T>(
        problem: Problem,
        input: &'a mut dyn Read,
        output: &'a mut dyn Write,
        terminal: bool,
        work: impl FnOnce(&mut Reader<'a>) -> Result<T, Error>,
    ) -> Result<(T, Option<TrailingText>), Error> {
        let mut reader =
            Reader { scanner: Scanner::new(input, output)?, problem, announced: 0, case: 0 };
        let what = || format!("the number of {}s", problem.case_noun());
        reader.announced = reader.number(0..=i32::MAX, what)? as usize;
        let result = work(&mut reader);
        reader.scanner.flush()?;
        let result = result?;
        if terminal {
            return Ok((result, None));
        }
        reader.scanner.next_word()?;
        let trailing = TrailingText { line: reader.scanner.word_place.line, problem };
        Ok((result, (!reader.scanner.word.is_empty()).then_some(trailing)))
    }

    /// Queues a line of output.
    pub(crate) fn answer(&mut self, line: impl std::fmt::Display) -> Result<(), Error> {
        writeln!(self.scanner.answers, "{line}").map_err(Error::Write)?;
        if self.scanner.answers.len() > 1 << 20 { self.scanner.flush() } else { Ok(()) }
    }

    pub(super) fn answers(&mut self) -> &mut Vec<u8> {
        &mut self.scanner.answers
    }

    fn start_case(&mut self) -> bool {
        let more = self.case < self.announced;
        self.case += usize::from(more);
        more
    }

    fn error(&self, place: Place, expected: String, found: String) -> Error {
        Error::Input(InputError { place, problem: self.problem, case: self.case, expected, found })
    }

    /// An error at the latest word, `offset` characters into it.
    fn error_in_word(&self, offset: usize, expected: String, found: String) -> Error {
        let Place { line, column } = self.scanner.word_place;
        self.error(Place { line, column: column + offset as u64 }, expected, found)
    }

    fn unexpected_word(&self, expected: String) -> Error {
        let found = match (self.scanner.word.as_str(), self.case) {
            ("", 0) => "the end of the input".into(),
            ("", _) => format!("the end of the input ({} announced)", self.announced),
            (word, _) => quoted(word),
        };
        self.error_in_word(0, expected, found)
    }

    fn number(
        &mut self,
        range: RangeInclusive<i32>,
        what: impl Fn() -> String,
    ) -> Result<i32, Error> {
        self.scanner.next_word()?;
        match self.scanner.word.parse() {
            Ok(number) if range.contains(&number) && self.scanner.word.len() <= LONGEST_WORD => {
                Ok(number)
            }
            _ => {
                let limits = match range.into_inner() {
                    (i32::MIN, _) => "a 32-bit integer".into(),
                    (0, _) => "a 32-bit integer, 0 or more".into(),
                    (low, high) => format!("from {low} to the limit of {high}"),
                };
                Err(self.unexpected_word(format!("{} ({limits})", what())))
            }
        }
    }

    pub(crate) fn next_command(&mut self) -> Result<Option<Command>, Error> {
        if !self.start_case() {
            return Ok(None);
        }
        let mut command = [0; 4];
        for (number, name) in command.iter_mut().zip(["xs", "ys", "xt", "yt"]) {
            *number = self.number(i32::MIN..=i32::MAX, || format!("the coordinate {name}"))?;
        }
        Ok(Some(command))
    }

    /// The fast path: hands `answer` the buffered commands for as long as each is exactly
    /// `d d d d` and an LF, on the board.
    #[inline]
    pub(super) fn plain_commands(&mut self, mut answer: impl FnMut(Move, &mut Vec<u8>)) {
        let (bytes, answers) = self.scanner.raw();
        let mut taken = 0;
        for &line in bytes.as_chunks().0.iter().take(self.announced - self.case) {
            // Only a digit becomes a number below 10, and only the right blank becomes 0.
            let word = u64::from_le_bytes(line) ^ u64::from_le_bytes(*b"0 0 0 0\n");
            let fields = [0, 16, 32, 48].map(|shift| i32::from((word >> shift) as u16));
            let Some(mv) = Move::from_coordinates(fields) else { break };
            answer(mv, answers);
            taken += 1;
        }
        self.case += taken;
        self.scanner.skip_lines(taken, 8);
    }

    pub(crate) fn next_maze(&mut self) -> Result<Option<Maze>, Error> {
        if !self.start_case() {
            return Ok(None);
        }
        let sides = 1..=Maze::MAX_SIDE as i32;
        let rows = self.number(sides.clone(), || "the number of rows".into())? as usize;
        let start = self.scanner.word_place;
        let columns = self.number(sides, || "the number of columns".into())? as usize;
        let mut open = [0; Maze::MAX_SIDE];
        let mut marks = Marks::default();
        for (row, open) in open.iter_mut().enumerate().take(rows) {
            *open = match plain_row(self.scanner.raw().0, columns) {
                Some(open) => {
                    self.scanner.skip_lines(1, columns + 1);
                    open
                }
                None => self.row(row, columns, &mut marks)?,
            };
        }
        let [[Some(a), Some(b)], [Some(c), Some(d)]] = marks else {
            let [balls, holes] = marks.map(|cells| cells.iter().flatten().count());
            let found = format!("{balls} B and {holes} H");
            return Err(self.error(start, "two balls and two holes".into(), found));
        };
        let (rows, columns) = (rows as u8, columns as u8);
        Ok(Some(Maze { rows, columns, open, balls: [a, b], holes: [c, d] }))
    }

    fn row(&mut self, row: usize, columns: usize, marks: &mut Marks) -> Result<u32, Error> {
        self.scanner.next_word()?;
        let a_row = || format!("a row of {columns} cells");
        let (mut open, mut length) = (0, 0);
        for (column, symbol) in self.scanner.word.chars().enumerate() {
            let fail = |expected, found| Err(self.error_in_word(column, expected, found));
            let Some(tile) = Tile::from_symbol(symbol.to_ascii_uppercase()) else {
                return fail("a cell (one of * . B H)".into(), format!("{symbol:?}"));
            };
            if column == columns {
                return fail(a_row(), format!("a longer one, {}", quoted(&self.scanner.word)));
            }
            open |= u32::from(tile != Tile::Wall) << column;
            length += 1;
            if let Tile::Ball | Tile::Hole = tile {
                let slots = &mut marks[usize::from(tile == Tile::Hole)];
                let Some(free) = slots.iter_mut().find(|slot| slot.is_none()) else {
                    return fail("two balls and two holes".into(), format!("a third {symbol}"));
                };
                *free = Cell::new(row, column);
            }
        }
        match length {
            0 => Err(self.unexpected_word(a_row())),
            _ if length < columns => {
                let found = format!("only {length}, {}", quoted(&self.scanner.word));
                Err(self.error_in_word(length, a_row(), found))
            }
            _ => Ok(open),
        }
    }
}

/// The balls, then the holes, found so far.
type Marks = [[Option<Cell>; 2]; 2];

/// The fast path: the open cells of a row of just `*` and `.` with an LF, eight at a time.
#[inline]
fn plain_row(bytes: &[u8], columns: usize) -> Option<u32> {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    const DOT: u64 = (b'.' ^ b'*') as u64;
    /// Multiplying by this gathers the lowest bit of each byte in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let window: &[u8; Maze::MAX_SIDE + 1] = bytes.first_chunk()?;
    let (mut open, mut foreign) = (0, 0);
    for (&eight, first) in window.as_chunks().0.iter().zip((0..columns).step_by(8)) {
        let within_row = u64::MAX >> (8 * (first + 8).saturating_sub(columns));
        let unlike_wall = (u64::from_le_bytes(eight) ^ (ONES * u64::from(b'*'))) & within_row;
        foreign |= unlike_wall & !(ONES * DOT);
        open |= (((unlike_wall / DOT).wrapping_mul(GATHER) >> 56) as u32) << first;
    }
    (foreign == 0 && window[columns] == b'\n').then_some(open)
}
