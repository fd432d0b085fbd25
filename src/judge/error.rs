//! What can go wrong with judge text.

use super::Problem;
use crate::printable::excerpt;
use std::{fmt, io};

/// A place in an input. Both numbers count from 1, the column in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub(super) line: u64,
    pub(super) column: u64,
}

/// Text that is not what the format asks for.
///
/// Its message names the place, the case, what was expected and what was found. Text from
/// the input is escaped and cut short, so the message is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    pub(super) place: Place,
    pub(super) problem: Problem,
    /// Counted from 1; 0 outside the cases.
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

pub(super) const BROKEN: &str = "has too few or too many numbers";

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
            write!(f, "line {line} {BROKEN}, which shifts the commands after it; ")?;
        }
        write!(f, "line {}: ignored the text after the last announced {noun}", self.line)
    }
}

pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text, 24))
}

/// The likely cause of a word's odd characters, to follow it in a message.
pub(super) fn encoding_hint(word: &str) -> &'static str {
    let hint = |c| match c {
        '\0' => "; this looks like UTF-16 without a byte order mark, so save it as UTF-8",
        '\u{ff01}'..='\u{ff5e}' | '。' => "; that is a full-width character, so retype it",
        '\u{fffd}' => "; these bytes are not UTF-8, so if the file is in GBK save it as UTF-8",
        _ => "",
    };
    word.chars().map(hint).find(|hint| !hint.is_empty()).unwrap_or_default()
}
