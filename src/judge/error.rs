//! What can go wrong with judge text, and how that is put into words.
//!
//! The lenient parser and the strict validator report malformed text in the same form:
//!
//! ```text
//! line 8, column 5, maze 2: expected a cell (one of * . B H), found '#'
//! ```
//!
//! A corpus stores these messages and compares the part before the colon, so the place of an error
//! must not change between versions. Its wording may.

use super::printable::excerpt;
use super::problem::Problem;
use std::{fmt, io};

/// The most characters of the input that a message quotes.
const LONGEST_QUOTE: usize = 24;

/// What is said of a line that does not hold whole commands.
pub(super) const WRONG_COUNT: &str = "has too few or too many numbers";

/// A place in an input. Both numbers count from 1, the column in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub(super) line: u64,
    pub(super) column: u64,
}

impl Place {
    pub(super) const fn start_of_line(line: u64) -> Place {
        Place { line, column: 1 }
    }
}

/// Text that is not what the format asks for.
///
/// Its message names the place, the case, what was expected and what was found. Text from
/// the input is escaped and cut short, so the message is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    pub(super) place: Place,
    pub(super) problem: Problem,
    /// The number of the case, from 1. It is 0 before the first case and after the last.
    pub(super) case: usize,
    pub(super) expected: String,
    pub(super) found: String,
}

impl InputError {
    /// The line of the error, from 1.
    pub fn line(&self) -> u64 {
        self.place.line
    }

    /// The column of the error in characters, from 1.
    pub fn column(&self) -> u64 {
        self.place.column
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.place.line, self.place.column)?;
        if self.case > 0 {
            write!(f, ", {} {}", self.problem.case_noun(), self.case)?;
        }
        write!(f, ": expected {}, found {}", self.expected, self.found)
    }
}

impl std::error::Error for InputError {}

/// Why an input could not be answered in full.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The input is malformed.
    Input(InputError),
    /// The input could not be read.
    Read(io::Error),
    /// The answers could not be written.
    Write(io::Error),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Input(error) => error.fmt(f),
            Error::Read(error) => write!(f, "cannot read the input: {error}"),
            Error::Write(error) => write!(f, "cannot write the output: {error}"),
        }
    }
}

impl std::error::Error for Error {}

/// A warning: text follows the last announced case, and was ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrailingText {
    pub(super) line: u64,
    pub(super) problem: Problem,
    /// A line that does not hold whole commands, and so shifted all that follows.
    pub(super) broken_line: Option<u64>,
}

impl TrailingText {
    /// The line on which the text starts, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }
}

impl fmt::Display for TrailingText {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let noun = self.problem.case_noun();
        if let Some(line) = self.broken_line {
            write!(f, "line {line} {WRONG_COUNT}, which shifts the commands after it; ")?;
        }
        write!(f, "line {}: ignored the text after the last announced {noun}", self.line)
    }
}

/// Text from the input, in quotation marks and safe to print.
pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text, LONGEST_QUOTE))
}

/// The likely cause of a word's odd characters, to follow it in a message. It is empty if no
/// character points to one.
pub(super) fn encoding_hint(word: &str) -> &'static str {
    word.chars().find_map(hint_for_character).unwrap_or("")
}

fn hint_for_character(character: char) -> Option<&'static str> {
    match character {
        '\0' => Some("; this looks like UTF-16 without a byte order mark, so save it as UTF-8"),
        // A Chinese input method types these in place of ASCII.
        '\u{ff01}'..='\u{ff5e}' | '。' => Some("; that is a full-width character, so retype it"),
        char::REPLACEMENT_CHARACTER => {
            Some("; these bytes are not UTF-8 (GBK, or a damaged file), so save it as UTF-8")
        }
        _ => None,
    }
}
