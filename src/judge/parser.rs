//! Words to mazes and commands, one case at a time.

use super::error::{BROKEN, Error, InputError, Place, TrailingText, encoding_hint, quoted};
use super::scanner::{LONGEST_WORD, Scanner};
use super::{Command, Problem};
use crate::cube::{Cell, Maze, MazeBuilder, Tile};
use crate::duck::Move;

type Limits = std::ops::RangeInclusive<i32>;

/// The one lenient parser of both formats.
pub(crate) struct Parser<'a> {
    scanner: Scanner<'a>,
    pub(crate) problem: Problem,
    announced: usize,
    /// The case being read, from 1.
    case: usize,
    /// The first line on which a command began and did not end.
    broken_line: Option<u64>,
}

impl<'a> Parser<'a> {
    /// Reads the count of cases.
    pub(super) fn new(problem: Problem, scanner: Scanner<'a>) -> Result<Parser<'a>, Error> {
        let mut parser = Parser { scanner, problem, announced: 0, case: 0, broken_line: None };
        let what = || format!("the number of {}s", problem.case_noun());
        parser.announced = parser.number(0..=i32::MAX, what)? as usize;
        Ok(parser)
    }

    /// Looks at what follows the last case.
    pub(super) fn finish(mut self) -> Result<Option<TrailingText>, Error> {
        self.scanner.next_word()?;
        let Parser { problem, broken_line, scanner, .. } = self;
        let line = scanner.word_place.line;
        Ok((!scanner.word.is_empty()).then_some(TrailingText { line, problem, broken_line }))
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
        let broken = self.broken_line.map_or(String::new(), |n| format!("; line {n} {BROKEN}"));
        let found = match (self.scanner.word.as_str(), self.case) {
            ("", 0) => "the end of the input".into(),
            ("", _) => format!("the end of the input ({} announced{broken})", self.announced),
            (word, _) => quoted(word) + encoding_hint(word),
        };
        self.error_in_word(0, expected, found)
    }

    fn number(&mut self, range: Limits, what: impl Fn() -> String) -> Result<i32, Error> {
        self.scanner.next_word()?;
        let word = &self.scanner.word;
        let number = word.parse().ok().filter(|n| range.contains(n) && word.len() <= LONGEST_WORD);
        let limits = || match range.into_inner() {
            (i32::MIN, _) => "a 32-bit integer".into(),
            (0, _) => "a 32-bit integer, 0 or more".into(),
            (low, high) => format!("from {low} to the limit of {high}"),
        };
        number.ok_or_else(|| self.unexpected_word(format!("{} ({})", what(), limits())))
    }

    pub(crate) fn next_command(&mut self) -> Result<Option<Command>, Error> {
        if !self.start_case() {
            return Ok(None);
        }
        let (mut command, mut first_line) = ([0; 4], None);
        for (number, name) in command.iter_mut().zip(["xs", "ys", "xt", "yt"]) {
            *number = self.number(i32::MIN..=i32::MAX, || format!("the coordinate {name}"))?;
            let line = self.scanner.word_place.line;
            if *first_line.get_or_insert(line) != line {
                self.broken_line = self.broken_line.or(first_line);
            }
        }
        Ok(Some(command))
    }

    /// The fast path: hands `answer` the buffered commands for as long as each is exactly
    /// `d d d d` and an LF, on the board.
    #[inline]
    pub(super) fn plain_commands(&mut self, mut answer: impl FnMut(Move)) {
        let mut taken = 0;
        for &line in self.scanner.raw().as_chunks().0.iter().take(self.announced - self.case) {
            // Only a digit becomes a number below 10, and only the right blank becomes 0.
            let word = u64::from_le_bytes(line) ^ u64::from_le_bytes(*b"0 0 0 0\n");
            let fields = [0, 16, 32, 48].map(|shift| i32::from((word >> shift) as u16));
            let Some(mv) = Move::from_coordinates(fields) else { break };
            answer(mv);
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
        let mut maze = MazeBuilder::default();
        for row in 0..rows {
            match plain_row(self.scanner.raw(), row, columns, &mut maze) {
                Some(()) => self.scanner.skip_lines(1, columns + 1),
                None => self.row(row, columns, &mut maze)?,
            }
        }
        maze.finish(rows, columns).map(Some).map_err(|_| {
            let [balls, holes] = [maze.balls, maze.holes].map(|on| on.iter().flatten().count());
            self.error(start, "two balls and two holes".into(), format!("{balls} B and {holes} H"))
        })
    }

    fn row(&mut self, row: usize, columns: usize, maze: &mut MazeBuilder) -> Result<(), Error> {
        self.scanner.next_word()?;
        let a_row = || format!("a row of {columns} cells");
        let (word, length) = (&self.scanner.word, self.scanner.word.chars().count());
        for (column, symbol) in word.chars().enumerate() {
            let fail = |expected, found| Err(self.error_in_word(column, expected, found));
            let Some(tile) = Tile::from_symbol(symbol.to_ascii_uppercase()) else {
                let hint = encoding_hint(&symbol.to_string());
                return fail("a cell (one of * . B H)".into(), format!("{symbol:?}{hint}"));
            };
            let Some(cell) = Cell::new(row, column).filter(|_| column < columns) else {
                return fail(a_row(), format!("a longer one, {}", quoted(word)));
            };
            if maze.place(cell, tile).is_err() {
                return fail("two balls and two holes".into(), format!("a third {symbol}"));
            }
        }
        let too_short = || format!("only {length}, {}", quoted(word));
        match length {
            0 => Err(self.unexpected_word(a_row())),
            _ if length < columns => Err(self.error_in_word(length, a_row(), too_short())),
            _ => Ok(()),
        }
    }
}

/// The fast path: a row of just `*.BH` and an LF, eight cells at a time. Any other leaves `maze`
/// as it was.
#[inline]
fn plain_row(bytes: &[u8], row: usize, columns: usize, maze: &mut MazeBuilder) -> Option<()> {
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    const DOT: u64 = (b'.' ^ b'*') as u64;
    // The product gathers the lowest bit of each byte in the top byte.
    let gather = |bits: u64| (bits.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32;
    let window: &[u8; Maze::MAX_SIDE + 1] = bytes.first_chunk()?;
    let (mut land, mut marks, mut foreign) = (0, 0u32, u64::from(window[columns] != b'\n'));
    for (&eight, first) in window.as_chunks().0.iter().zip((0..columns).step_by(8)) {
        // Ones in the bytes that lie within the row.
        let within_row = u64::MAX >> (8 * (first + 8).saturating_sub(columns));
        // A byte becomes 0 for a wall and `DOT` for land, and has bit 6 set for a letter.
        let unlike_wall = (u64::from_le_bytes(eight) ^ (ONES * u64::from(b'*'))) & within_row;
        let letters = unlike_wall >> 6 & ONES;
        foreign |= unlike_wall & !(ONES * DOT) & !(letters * 0xFF);
        land |= gather((unlike_wall / DOT) & ONES) << first;
        marks |= gather(letters) << first;
    }
    if foreign == 0 && marks != 0 {
        let mut filled = maze.clone();
        while let Some(cell) = Cell::new(row, marks.trailing_zeros() as usize) {
            filled.place(cell, Tile::from_symbol(window[cell.column()].into())?).ok()?;
            marks &= marks - 1; // Clears the lowest set bit.
        }
        *maze = filled;
    }
    (foreign == 0).then(|| maze.place_land(row, land))
}
