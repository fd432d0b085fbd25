//! Checking test data as a judge uses it.
//!
//! A judge hands an input's bytes to a solution as they are, and compares its output with the
//! answer's bytes. So what `solve` forgives, such as a byte order mark, makes right solutions fail
//! there. Only white space is free: anywhere in an input, as for `scanf`, and in an answer where
//! the problem's judges overlook it.

use crate::corpus::Case;
use crate::progress::Bar;
use anyhow::{Error, Result, anyhow, bail};
use duckcube::differential::answer::lines;
use duckcube::differential::tester::unprintable;
use duckcube::judge::Problem;
use duckcube::judge::internal::excerpt;

/// The most bytes of a test. The largest that either statement allows fits, even in UTF-16.
pub(crate) const LONGEST_TEST: usize = 128 << 10;

/// Checks that the statement allows an input, and that a right solution reads its bytes as meant.
pub(crate) fn check_input(case: &Case) -> Result<()> {
    let clean = case.allowed()?;
    let text = String::from_utf8_lossy(&case.bytes);
    ensure_plain(text.lines().map(|line| line.replace(['\r', '\x0b', '\x0c'], " ")))
        .and_then(|()| ensure_same_words(&text, &String::from_utf8_lossy(&clean.bytes)))
        .map_err(|flaw| with_remedy(flaw, case.problem))
}

/// Checks that a right solution's output for an input that has passed would match these bytes.
pub(crate) fn check_answer(case: &Case, bytes: &[u8]) -> Result<()> {
    let answer = String::from_utf8_lossy(bytes);
    ensure_plain(lines(case.problem, &answer).map(String::from))
        .map_err(|flaw| with_remedy(flaw, case.problem))?;
    case.confirm(&answer, &Bar::hidden())
}

fn with_remedy(flaw: Error, problem: Problem) -> Error {
    let export = format!("duckcube corpus export {problem} NEW --format plain --dir FOLDER");
    anyhow!("{flaw}; `{export}` writes clean copies")
}

fn ensure_plain(lines: impl Iterator<Item = String>) -> Result<()> {
    for (number, line) in (1..).zip(lines) {
        if let Some(flaw) = unprintable(&line) {
            bail!("line {number}: {flaw}");
        }
    }
    Ok(())
}

/// `scanf` reads `+1` and `01` as 1, but it takes no `b` for a `B`, and no row in parts for a
/// whole.
fn ensure_same_words(text: &str, clean_text: &str) -> Result<()> {
    const LONGEST_QUOTE: usize = 40;
    let mut meant_words = clean_text.split_whitespace();
    for (number, line) in (1..).zip(text.lines()) {
        for (word, meant) in line.split_whitespace().zip(&mut meant_words) {
            if word != meant && word.parse::<i32>().is_err() {
                let word = excerpt(word, LONGEST_QUOTE);
                bail!("line {number}: a solution reads \"{word}\" where \"{meant}\" is meant");
            }
        }
    }
    Ok(())
}
