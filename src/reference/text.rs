//! Which bytes are judge text. `docs/formats.md` says the same in prose.
//!
//! A *lenient* reading decodes the whole input, splits it into words, and takes a count and then
//! that many cases. It writes each case out again as *clean* text, in the statement's exact layout.
//!
//! An input is *strict* if the statement allows its very bytes. That needs no second parser: the
//! cases must be within the statement's limits, and the bytes must equal the clean text.

use super::cube::Maze;
use super::duck::on_board;
use std::str::SplitWhitespace;

/// Zero-width characters and the byte order mark, which a reader passes over.
pub(crate) const INVISIBLE: [char; 5] =
    ['\u{200b}', '\u{200c}', '\u{200d}', '\u{2060}', '\u{feff}'];

const CTRL_Z: u8 = 0x1A;

/// The most characters in a number, however many of them are leading zeros.
const LONGEST_NUMBER: usize = 64;

/// The most rows or columns that a lenient reading takes.
const LARGEST_SIDE: usize = 32;

/// The most rows or columns that the statement allows.
const STATEMENT_SIDE: usize = 22;

/// How a lenient reading ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    /// All the announced cases are there, and nothing else.
    Complete,
    /// All the announced cases are there, and more words follow.
    TrailingText,
    /// The count or some case is wrong or missing.
    Malformed,
}

/// What an input holds.
pub(crate) struct Reading {
    /// The cases up to the first error.
    cases: Vec<Case>,
    pub(crate) ending: Ending,
    /// Whether the statement allows the very bytes.
    pub(crate) is_strict: bool,
}

impl Reading {
    /// An input of just the cases that could be read.
    pub(crate) fn clean_text(&self) -> String {
        let mut text = format!("{}\n", self.cases.len());
        for case in &self.cases {
            text += &case.clean_text;
        }
        text
    }
}

/// One maze or command.
struct Case {
    clean_text: String,
    /// Whether the statement allows it, once it is clean.
    is_allowed: bool,
}

type Words<'a> = SplitWhitespace<'a>;

/// All that differs between the two problems' inputs.
struct Format {
    /// Takes one case from the words, or returns `None` if it is malformed.
    read_case: fn(&mut Words<'_>) -> Option<Case>,
    /// The most cases that the statement allows.
    most_cases: usize,
    /// Whether the statement allows one blank line between two cases.
    allows_blank_line: bool,
}

/// Reads an input of Roll The Cube.
pub(crate) fn read_cube(bytes: &[u8]) -> Reading {
    read(bytes, &Format { read_case: read_maze, most_cases: 100, allows_blank_line: true })
}

/// Reads an input of Duck Chess.
pub(crate) fn read_duck(bytes: &[u8]) -> Reading {
    read(bytes, &Format { read_case: read_command, most_cases: 1000, allows_blank_line: false })
}

fn read(bytes: &[u8], format: &Format) -> Reading {
    let text = visible(bytes);
    let mut words = text.split_whitespace();
    let malformed = |cases| Reading { cases, ending: Ending::Malformed, is_strict: false };

    let mut cases = Vec::new();
    let Some(count) = read_count(&mut words) else {
        return malformed(cases);
    };
    for _ in 0..count {
        match (format.read_case)(&mut words) {
            Some(case) => cases.push(case),
            None => return malformed(cases),
        }
    }

    let ending = match words.next() {
        Some(_) => Ending::TrailingText,
        None => Ending::Complete,
    };
    let is_strict = cases.len() <= format.most_cases
        && cases.iter().all(|case| case.is_allowed)
        && is_exact_layout(bytes, &cases, format);
    Reading { cases, ending, is_strict }
}

/// Whether the bytes are the count and the clean cases, with nothing else but allowed blank lines.
fn is_exact_layout(bytes: &[u8], cases: &[Case], format: &Format) -> bool {
    let mut expected = format!("{}\n", cases.len());
    for (index, case) in cases.iter().enumerate() {
        let has_blank_line = bytes.get(expected.len()) == Some(&b'\n');
        if has_blank_line && format.allows_blank_line && index > 0 {
            expected.push('\n');
        }
        expected += &case.clean_text;
    }
    bytes == expected.as_bytes()
}

fn read_command(words: &mut Words<'_>) -> Option<Case> {
    let xs = read_number(words)?;
    let ys = read_number(words)?;
    let xt = read_number(words)?;
    let yt = read_number(words)?;
    Some(Case {
        clean_text: format!("{xs} {ys} {xt} {yt}\n"),
        is_allowed: on_board((xs, ys)) && on_board((xt, yt)),
    })
}

fn read_maze(words: &mut Words<'_>) -> Option<Case> {
    let height = read_side(words)?;
    let width = read_side(words)?;
    let mut rows = Vec::new();
    for _ in 0..height {
        let row = words.next()?.to_ascii_uppercase();
        if row.len() != width {
            return None;
        }
        rows.push(row);
    }

    // This refuses unknown symbols, and any number of balls or holes but two.
    let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
    Maze::parse(&rows)?;

    Some(Case {
        clean_text: format!("{height} {width}\n{}\n", rows.join("\n")),
        is_allowed: height <= STATEMENT_SIDE && width <= STATEMENT_SIDE && is_walled(&rows),
    })
}

/// Whether every cell on the border is wall.
fn is_walled(rows: &[&str]) -> bool {
    let is_all_wall = |row: &str| row.chars().all(|symbol| symbol == '*');
    is_all_wall(rows[0])
        && is_all_wall(rows[rows.len() - 1])
        && rows.iter().all(|row| row.starts_with('*') && row.ends_with('*'))
}

/// A maze's number of rows or of columns.
fn read_side(words: &mut Words<'_>) -> Option<usize> {
    let side = read_count(words)?;
    if (1..=LARGEST_SIDE).contains(&side) { Some(side) } else { None }
}

/// A number that is not negative.
fn read_count(words: &mut Words<'_>) -> Option<usize> {
    usize::try_from(read_number(words)?).ok()
}

fn read_number(words: &mut Words<'_>) -> Option<i32> {
    let word = words.next()?;
    if word.len() > LONGEST_NUMBER {
        return None;
    }
    word.parse().ok()
}

/// The text as it looks: without invisible characters, and with a space for each Ctrl-Z.
pub(crate) fn visible(bytes: &[u8]) -> String {
    decode(bytes).replace(INVISIBLE, "").replace(char::from(CTRL_Z), " ")
}

/// The characters that the bytes stand for. A byte order mark at the start chooses the encoding
/// and is dropped; without one the text is UTF-8. What cannot be decoded becomes U+FFFD.
pub(crate) fn decode(bytes: &[u8]) -> String {
    match bytes {
        [0xFF, 0xFE, rest @ ..] => decode_utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => decode_utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] => String::from_utf8_lossy(rest).into_owned(),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    }
}

fn decode_utf16(bytes: &[u8], code_unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, left_over) = bytes.as_chunks::<2>();
    let code_units: Vec<u16> = pairs.iter().map(|&pair| code_unit(pair)).collect();
    let mut text = String::from_utf16_lossy(&code_units);
    match left_over {
        // DOS tools append their end-of-file mark as one byte, whatever the encoding.
        [] | [CTRL_Z] => {}
        _ => text.push(char::REPLACEMENT_CHARACTER),
    }
    text
}
