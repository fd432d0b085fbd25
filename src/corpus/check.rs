//! Holding the core to a case: first to its stored answer, and then to the reference.
//!
//! The stored answer catches a change that core and reference make together. The oracles catch
//! what an answer does not show, such as a wrong list of legal moves.

use super::case::{Case, CoreReply};
use super::error::{CorpusError, Result};
use crate::differential::oracle::{Authority, Compared, shipped};
use crate::differential::{Target, compare};
use crate::judge::{Input, Problem};
use crate::model::rows::rows_of;
use crate::printable::excerpt;
use crate::progress::Progress;
use crate::reference::text;
use crate::tester::samples::clean_answer;

/// An error quotes this many characters of an answer's line.
const LONGEST_QUOTE: usize = 100;

impl Case {
    /// Holds the core to a stored answer, and to the oracles of the fuzz targets.
    pub(super) fn check(&self, stored_answer: &[u8]) -> Result<()> {
        self.confirm(stored_answer)?;
        Ok(self.with_guard(Case::compare)??)
    }

    fn compare(&self) -> Compared {
        match Input::read(self.problem, self.bytes.as_slice()) {
            // The parser's oracle below holds the answers to the reference's. So the searches need
            // only agree with those, and the slow reference runs once.
            Ok((Input::Cube(mazes), _)) => {
                let rows: Vec<_> = mazes.iter().map(rows_of).collect();
                shipped::mazes(&rows, Authority::BreadthFirst)?;
            }
            Ok((game, _)) => compare(&game)?,
            Err(_) => {}
        }
        self.parser_target().check(&self.bytes)
    }

    /// The fuzz target that gives such bytes straight to the parsers.
    fn parser_target(&self) -> Target {
        if self.is_fen() {
            return Target::Fen;
        }
        match self.problem {
            Problem::Cube => Target::CubeText,
            Problem::Duck => Target::DuckText,
        }
    }

    /// Checks that the core gives the stored answer, or refuses in the stored place.
    pub(super) fn confirm(&self, stored_answer: &[u8]) -> Result<()> {
        let (CoreReply::Answer(reply) | CoreReply::Refusal(reply)) = self.core_reply()?;
        let mut stored = clean_lines(stored_answer);
        let mut found = clean_lines(reply.as_bytes());

        if self.is_malformed() {
            // Only an error's place is compared, so that its wording is free to improve.
            cut_to_places(&mut stored);
            cut_to_places(&mut found);
            if !names_a_place(&stored) || self.has_invisible_characters() {
                // The oracles alone decide.
                return Ok(());
            }
        }
        compare_lines(&stored, &found, "the core")
    }

    /// Checks that the reference gives the stored answer of a valid case.
    pub(super) fn confirm_by_reference(
        &self,
        stored_answer: &[u8],
        progress: &dyn Progress,
    ) -> Result<()> {
        let found = clean_lines(self.answer(progress).as_bytes());
        compare_lines(&clean_lines(stored_answer), &found, "the reference")
    }

    /// Judge text with such characters is readable, though a corpus of format 1 may hold it as
    /// malformed.
    fn has_invisible_characters(&self) -> bool {
        !self.is_fen() && text::decode(&self.bytes).contains(text::INVISIBLE)
    }
}

fn clean_lines(answer: &[u8]) -> Vec<String> {
    clean_answer(answer).lines().map(String::from).collect()
}

/// An error reads `PLACE: CAUSE`. This drops the cause.
fn cut_to_places(error_lines: &mut [String]) {
    for line in error_lines {
        if let Some(colon) = line.find(": ") {
            line.truncate(colon);
        }
    }
}

/// A place is a line of judge text, or a character of a FEN.
fn names_a_place(error_lines: &[String]) -> bool {
    let error = error_lines.concat();
    error.starts_with("line ") || error.starts_with("character ")
}

pub(super) fn compare_lines(
    stored: &[String],
    found: &[String],
    solver: &'static str,
) -> Result<()> {
    for index in 0..stored.len().max(found.len()) {
        if stored.get(index) != found.get(index) {
            return Err(CorpusError::Answer {
                line: index + 1,
                stored: quoted(stored.get(index)),
                solver,
                found: quoted(found.get(index)),
            });
        }
    }
    Ok(())
}

fn quoted(line: Option<&String>) -> String {
    match line {
        Some(line) => format!("\"{}\"", excerpt(line, LONGEST_QUOTE)),
        None => "nothing".into(),
    }
}
