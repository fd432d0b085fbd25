//! What an error or a warning says: its place, what was found there, and the likely cause.
//!
//! The wording is not promised, so a message is only searched for the facts that it must give. The
//! exception is the part before the colon, which stored corpora rely on.

use crate::differential::oracle::mismatch::{Same, same};
use crate::duck::FenError;
use crate::judge::{self, Error, Problem, TrailingText};
use crate::reference::flaw::{Flaw, Found};
use crate::reference::text::Reading;
use crate::reference::{fen, strict};
use std::collections::BTreeSet;

/// However short a quotation is cut, it keeps this many characters.
const SHORTEST_QUOTE: usize = 8;

/// A quotation of this many characters has not been shortened.
const OVERLONG_QUOTE: usize = 48;

/// A reader need not look further into a word than this, since no longer one is valid.
const LONGEST_WORD: usize = 64;

/// The error or warning of a lenient reading.
pub(super) fn same_complaint(
    problem: Problem,
    result: &Result<Option<TrailingText>, Error>,
    naive: &Reading,
) -> Same {
    same_error(problem, result.as_ref().err(), naive.flaw.as_ref())?;
    match (result, &naive.flaw) {
        (Err(error), Some(flaw)) => {
            let message = error.to_string();
            // A wrong word is wrong wherever it stands, but an early end may come of a shift.
            let broken_line = naive.broken_line.filter(|_| flaw.found == Found::End);
            names_lines(&message, flaw.place.line, broken_line)?;
            names_the_cause(&message, &flaw.found)
        }
        (Ok(warning), _) => same_warning(*warning, naive.trailing_line, naive.broken_line),
        (Err(_), None) => Ok(()),
    }
}

fn same_warning(
    warning: Option<TrailingText>,
    trailing_line: Option<usize>,
    broken_line: Option<usize>,
) -> Same {
    let line = warning.map(|warning| warning.line() as usize);
    same("the line of the text after the last case", line, trailing_line)?;
    let (Some(warning), Some(line)) = (warning, line) else { return Ok(()) };
    names_lines(&warning.to_string(), line, broken_line)
}

/// Runs [`judge::validate`](judge::validate()), which must stop at the first violation.
pub(super) fn same_violation(problem: Problem, bytes: &[u8]) -> Same {
    let violation = match problem {
        Problem::Cube => strict::cube_violation(bytes),
        Problem::Duck => strict::duck_violation(bytes),
    };
    same_error(problem, judge::validate(problem, bytes).err().as_ref(), violation.as_ref())
}

/// What lenient and strict errors have in common.
fn same_error(problem: Problem, error: Option<&Error>, flaw: Option<&Flaw>) -> Same {
    let place = match error {
        Some(Error::Input(error)) => Some((error.line() as usize, error.column() as usize)),
        _ => None,
    };
    let expected = flaw.map(|flaw| (flaw.place.line, flaw.place.column));
    same("the line and column of the error", place, expected)?;
    let (Some(error), Some(flaw)) = (error, flaw) else { return Ok(()) };

    let noun = match problem {
        Problem::Cube => "maze",
        Problem::Duck => "command",
    };
    let mut place = format!("line {}, column {}", flaw.place.line, flaw.place.column);
    if let Some(case) = flaw.case {
        place += &format!(", {noun} {case}");
    }
    tells(&error.to_string(), &place, &flaw.found)
}

/// The error of [`Game::from_str`](crate::duck::Game), if there is one.
pub(super) fn same_fen_error(error: Option<FenError>, text: &str) -> Same {
    let index = fen::first_error(text);
    same("the FEN has an error", error.is_some(), index.is_some())?;
    let (Some(error), Some(index)) = (error, index) else { return Ok(()) };

    let found = match text.chars().nth(index) {
        Some(symbol) => Found::Text(symbol.to_string()),
        None => Found::End,
    };
    tells(&error.to_string(), &format!("character {}", index + 1), &found)
}

/// A message has the form `PLACE: expected SOMETHING, found SOMETHING`.
fn tells(message: &str, place: &str, found: &Found) -> Same {
    let (told_place, rest) = message.split_once(": expected ").unwrap_or_default();
    same(format_args!("the place in {message:?}"), told_place, place)?;

    let (told_expected, told_found) = rest.split_once(", found ").unwrap_or_default();
    let tells_both = !told_expected.is_empty() && describes(told_found, found);
    same(format_args!("{message:?} tells what was expected, and {found:?}"), tells_both, true)?;

    let unescaped = message.chars().find(|&symbol| needs_escaping(symbol));
    same(format_args!("an unescaped character in {message:?}"), unescaped, None)
}

fn describes(told: &str, found: &Found) -> bool {
    match found {
        Found::End => told.contains("end"),
        Found::Marks { balls, holes } => numbers_in(told).eq([*balls, *holes]),
        Found::Text(text) | Found::Row(text) => {
            // Any other character may be escaped, or put into words.
            let is_plain = |symbol: &char| symbol.is_ascii_graphic() && !r#""'\"#.contains(*symbol);
            let plain: String = text.chars().take_while(is_plain).collect();
            let shows_the_start = told.contains(plain.get(..SHORTEST_QUOTE).unwrap_or(&plain));
            let shows_too_much = plain.get(..OVERLONG_QUOTE).is_some_and(|all| told.contains(all));
            !told.is_empty() && shows_the_start && !shows_too_much
        }
    }
}

/// Control characters do, and so do those that turn text round or cannot be seen.
fn needs_escaping(symbol: char) -> bool {
    !(' '..='~').contains(&symbol) && symbol.escape_debug().len() > 1
}

/// Quoted text holds no space, so it cannot pass for the name of a line.
fn names_lines(message: &str, line: usize, broken_line: Option<usize>) -> Same {
    let after_each_mention = message.split("line ").skip(1);
    let named: BTreeSet<usize> = after_each_mention.filter_map(leading_number).collect();
    let expected = [Some(line), broken_line].into_iter().flatten().collect();
    same(format_args!("the lines named in {message:?}"), named, expected)
}

fn leading_number(text: &str) -> Option<usize> {
    text.split(|symbol: char| !symbol.is_ascii_digit()).next()?.parse().ok()
}

fn numbers_in(text: &str) -> impl Iterator<Item = usize> {
    text.split(' ').filter_map(leading_number)
}

/// A word may point to several causes, and then any of them will do.
fn names_the_cause(message: &str, found: &Found) -> Same {
    let text = match found {
        Found::Text(text) | Found::Row(text) => text.as_str(),
        Found::End | Found::Marks { .. } => "",
    };
    let is_possible = |cause: &str| {
        let is_quoted = text.contains(cause);
        is_quoted || text.chars().any(|symbol| cause_of(symbol) == Some(cause))
    };
    let named: Vec<&str> = CAUSES.into_iter().filter(|cause| message.contains(cause)).collect();
    let has_cause = text.chars().take(LONGEST_WORD).any(|symbol| cause_of(symbol).is_some());
    // A row that is too long is wrong whatever its further characters are.
    let is_due = has_cause && !matches!(found, Found::Row(_));

    let is_right = if named.is_empty() { !is_due } else { named.into_iter().all(is_possible) };
    same(format_args!("{message:?} names the cause of {found:?}, if it has one"), is_right, true)
}

const CAUSES: [&str; 3] = ["UTF-16", "full-width", "GBK"];

fn cause_of(symbol: char) -> Option<&'static str> {
    match symbol {
        '\0' => Some("UTF-16"),
        '！'..='～' | '。' => Some("full-width"),
        char::REPLACEMENT_CHARACTER => Some("GBK"),
        _ => None,
    }
}
