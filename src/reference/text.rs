//! Which bytes are judge text. `docs/formats.md` says the same in prose.
//!
//! A *lenient* reading splits the whole input into words, and takes a count and then that many
//! cases. It writes each case out again as *clean* text, in the statement's exact layout. It stops
//! at the first *flaw*, and says where that is and what stands there.

use super::flaw::{Flaw, Found};
use super::words::{self, Place, Word};

pub use super::words::visible;

/// The most characters in a number, however many of them are leading zeros.
const LONGEST_NUMBER: usize = 64;

/// The most rows or columns that a lenient reading takes.
const LARGEST_SIDE: i32 = 32;

/// How a lenient reading ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// All the announced cases are there, and nothing else.
    Complete,
    /// All the announced cases are there, and more words follow.
    TrailingText,
    /// The count or some case is wrong or missing.
    Malformed,
}

/// What an input holds.
pub struct Reading {
    /// The count that it starts with, or 0 if it has none.
    pub announced: usize,
    /// The clean text of each case before the first flaw.
    pub cases: Vec<String>,
    /// Whether all the cases are there, and nothing else.
    pub ending: Ending,
    /// Why it is malformed, if it is.
    pub(crate) flaw: Option<Flaw>,
    /// The line of the first word after the last case.
    pub(crate) trailing_line: Option<usize>,
    /// The first line on which a command starts and does not end.
    pub(crate) broken_line: Option<usize>,
    /// Whether the statement allows the very bytes.
    pub is_strict: bool,
}

impl Reading {
    /// An input of just the cases that could be read.
    pub fn clean_text(&self) -> String {
        format!("{}\n{}", self.cases.len(), self.cases.concat())
    }
}

/// Reads an input of Roll The Cube.
pub(crate) fn read_cube(bytes: &[u8]) -> Reading {
    let is_strict = super::strict::cube_violation(bytes).is_none();
    read(bytes, Reader::maze, is_strict)
}

/// Reads an input of Duck Chess.
pub(crate) fn read_duck(bytes: &[u8]) -> Reading {
    let is_strict = super::strict::duck_violation(bytes).is_none();
    read(bytes, Reader::command, is_strict)
}

/// Takes one case from the words, and returns its clean text.
type ReadCase = fn(&mut Reader) -> Result<String, Flaw>;

fn read(bytes: &[u8], read_case: ReadCase, is_strict: bool) -> Reading {
    let (words, end) = words::split(bytes);
    let words = words.into_iter();
    let mut reader =
        Reader { words, end, announced: 0, cases: Vec::new(), case: None, broken_line: None };

    let flaw = reader.input(read_case).err();
    let mut trailing_line = None;
    let mut ending = Ending::Complete;
    if flaw.is_some() {
        ending = Ending::Malformed;
    } else if let Some(word) = reader.words.next() {
        ending = Ending::TrailingText;
        trailing_line = Some(word.places[0].line);
    }

    let Reader { announced, cases, broken_line, .. } = reader;
    Reading { announced, cases, ending, flaw, trailing_line, broken_line, is_strict }
}

/// A reading in progress.
struct Reader {
    /// The words that have not been taken yet.
    words: std::vec::IntoIter<Word>,
    /// Where the input ends.
    end: Place,
    announced: usize,
    cases: Vec<String>,
    /// The number of the case being read.
    case: Option<usize>,
    broken_line: Option<usize>,
}

impl Reader {
    fn input(&mut self, read_case: ReadCase) -> Result<(), Flaw> {
        let (count, _) = self.number(0, i32::MAX)?;
        self.announced = count as usize;
        for case in 1..=self.announced {
            self.case = Some(case);
            let clean_text = read_case(self)?;
            self.cases.push(clean_text);
        }
        Ok(())
    }

    fn command(&mut self) -> Result<String, Flaw> {
        let (first, start) = self.number(i32::MIN, i32::MAX)?;
        let mut clean_text = first.to_string();
        for _ in 0..3 {
            let (coordinate, place) = self.number(i32::MIN, i32::MAX)?;
            if place.line != start.line && self.broken_line.is_none() {
                self.broken_line = Some(start.line);
            }
            clean_text += &format!(" {coordinate}");
        }
        Ok(clean_text + "\n")
    }

    fn maze(&mut self) -> Result<String, Flaw> {
        let (height, start) = self.number(1, LARGEST_SIDE)?;
        let (width, _) = self.number(1, LARGEST_SIDE)?;
        let mut rows = String::new();
        for _ in 0..height {
            self.add_row(&mut rows, width as usize)?;
        }

        let balls = rows.matches('B').count();
        let holes = rows.matches('H').count();
        if balls != 2 || holes != 2 {
            return Err(self.flaw(start, Found::Marks { balls, holes }));
        }
        Ok(format!("{height} {width}\n{rows}"))
    }

    /// Takes a word as the next of a maze's rows.
    fn add_row(&mut self, rows: &mut String, width: usize) -> Result<(), Flaw> {
        let word = self.word()?;
        for (column, symbol) in word.text.chars().enumerate() {
            let place = word.places[column];
            let tile = symbol.to_ascii_uppercase();
            if !matches!(tile, '*' | '.' | 'B' | 'H') {
                return Err(self.flaw(place, Found::Text(symbol.to_string())));
            }
            if column == width {
                return Err(self.flaw(place, Found::Row(word.text.clone())));
            }
            rows.push(tile);
            if matches!(tile, 'B' | 'H') && rows.matches(tile).count() > 2 {
                return Err(self.flaw(place, Found::Text(symbol.to_string())));
            }
        }

        if word.text.len() < width {
            let mut after_the_row = word.places[word.text.len() - 1];
            after_the_row.column += 1;
            return Err(self.flaw(after_the_row, Found::Row(word.text)));
        }
        rows.push('\n');
        Ok(())
    }

    /// Takes a word as a number, and returns that with its place.
    fn number(&mut self, least: i32, most: i32) -> Result<(i32, Place), Flaw> {
        let word = self.word()?;
        let place = word.places[0];
        let is_short = word.text.len() <= LONGEST_NUMBER;
        match word.text.parse() {
            Ok(number) if is_short && least <= number && number <= most => Ok((number, place)),
            _ => Err(self.flaw(place, Found::Text(word.text))),
        }
    }

    fn word(&mut self) -> Result<Word, Flaw> {
        match self.words.next() {
            Some(word) => Ok(word),
            None => Err(self.flaw(self.end, Found::End)),
        }
    }

    fn flaw(&self, place: Place, found: Found) -> Flaw {
        Flaw { place, case: self.case, found }
    }
}
