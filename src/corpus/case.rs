//! One case: where it belongs, and what core and reference make of it.

use super::CorpusError;
use crate::differential::oracle::{naive_reading, reference_answers};
use crate::differential::panics::catch_quietly;
use crate::differential::samples::Sample;
use crate::differential::{Target, compare};
use crate::duck::Game;
use crate::judge::{self, Input, Problem};
use crate::printable::excerpt;
use crate::reference::fen;
use crate::reference::text::{self, Ending};
use std::path::{Path, PathBuf};

/// The kinds of case. Every fuzz target's finding belongs to one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Category {
    /// `validate` accepts it.
    Judge,
    /// Only `solve` does.
    Lenient,
    Malformed,
    Position,
    MalformedPosition,
}

use Category::*;

impl Category {
    pub(super) const ALL: [Category; 5] = [Judge, Lenient, Malformed, Position, MalformedPosition];

    pub(super) fn folder(self, dir: &Path, problem: Problem) -> PathBuf {
        let top = dir.join(problem.name());
        match self {
            Judge => top,
            Lenient => top.join("lenient"),
            Position => top.join("positions"),
            Malformed | MalformedPosition => top.join("malformed"),
        }
    }

    pub(super) fn holds_fen(self) -> bool {
        matches!(self, Position | MalformedPosition)
    }

    pub(super) fn holds_errors(self) -> bool {
        matches!(self, Malformed | MalformedPosition)
    }

    pub(super) fn input_extension(self) -> &'static str {
        if self.holds_fen() { "fen" } else { "in" }
    }

    pub(super) fn answer_extension(self) -> &'static str {
        if self.holds_errors() { "err" } else { "ans" }
    }
}

/// The reference chooses its category and its answer, since the core may be what is wrong.
pub(crate) struct Case {
    pub(crate) problem: Problem,
    pub(crate) category: Category,
    pub(crate) bytes: Vec<u8>,
}

impl Case {
    pub(crate) fn of_text(problem: Problem, bytes: Vec<u8>) -> Case {
        let category = match naive_reading(problem, &bytes) {
            reading if reading.is_strict => Judge,
            reading if reading.ending == Ending::Malformed => Malformed,
            _ => Lenient,
        };
        Case { problem, category, bytes }
    }

    pub(crate) fn of_fen(bytes: Vec<u8>) -> Case {
        let is_valid = fen::read(&String::from_utf8_lossy(&bytes)).is_some();
        Case {
            problem: Problem::Duck,
            category: if is_valid { Position } else { MalformedPosition },
            bytes,
        }
    }

    pub(super) fn input(&self) -> Result<Input, CorpusError> {
        Ok(surviving(|| Input::read(self.problem, &*self.bytes))??.0)
    }

    /// Its bytes if the statement allows them, or else their clean form, as after an editor
    /// has changed the line ends.
    pub(super) fn sample(&self) -> Result<Sample, CorpusError> {
        let input = self.input()?;
        let mut forms =
            [String::from_utf8_lossy(&self.bytes).into(), input.to_string()].into_iter();
        let text = forms.find(|text| judge::validate(self.problem, text.as_bytes()).is_ok());
        Ok(Sample { input, text: text.ok_or(CorpusError::NotAllowed)? })
    }

    /// The core's answers, or its error.
    fn core_answer(&self) -> Result<Result<String, String>, CorpusError> {
        surviving(|| match self.category.holds_fen() {
            true => (String::from_utf8_lossy(&self.bytes).parse::<Game>())
                .map(|game| format!("moves {}\nchecks {}\n", game.perft(1), game.checks().count()))
                .map_err(|error| error.to_string()),
            false => {
                judge::solve_to_string(self.problem, &self.bytes).map_err(|error| error.to_string())
            }
        })
    }

    /// What is stored beside it. Only the core can say where a malformed case goes wrong.
    pub(super) fn answer(&self) -> String {
        match (self.category, fen::read(&String::from_utf8_lossy(&self.bytes))) {
            (Judge | Lenient, _) => reference_answers(
                self.problem,
                &naive_reading(self.problem, &self.bytes).clean_text(),
            ),
            (_, Some(game)) if self.category == Position => {
                format!("moves {}\nchecks {}\n", game.legal_moves().len(), game.checkers().len())
            }
            _ => self.core_answer().ok().and_then(Result::err).unwrap_or("refused".into()) + "\n",
        }
    }

    /// The fuzz targets' oracles, which look at more than the answer.
    pub(super) fn cross_check(&self) -> Result<(), CorpusError> {
        let parsers = match self.problem {
            _ if self.category.holds_fen() => Target::Fen,
            Problem::Cube => Target::CubeText,
            Problem::Duck => Target::DuckText,
        };
        if let Ok(input) = self.input() {
            surviving(|| compare(&input))??;
        }
        Ok(surviving(|| parsers.check(&self.bytes))??)
    }

    /// Checks that the core gives the stored answer, and returns that as clean lines.
    pub(super) fn confirm(&self, stored: &[u8]) -> Result<Vec<String>, CorpusError> {
        let found = self.core_answer()?.unwrap_or_else(|error| error);
        let [mut stored, mut found] = [stored, found.as_bytes()].map(clean_lines);
        if self.category.holds_errors() {
            // Without a place, the oracles alone decide. So they do for invisible characters,
            // which are read although a corpus of format 1 may hold them as malformed.
            let has_place = stored
                .first()
                .is_some_and(|line| line.starts_with("line ") || line.starts_with("character "));
            if !has_place
                || !self.category.holds_fen() && text::decode(&self.bytes).contains(text::INVISIBLE)
            {
                return Ok(stored);
            }
            // Only an error's place is compared, so that its wording is free to improve.
            for line in stored.iter_mut().chain(&mut found) {
                line.truncate(line.find(": ").unwrap_or(line.len()));
            }
        }
        let differs = |&line: &usize| stored.get(line) != found.get(line);
        let Some(line) = (0..stored.len().max(found.len())).find(differs) else {
            return Ok(stored);
        };
        let show = |lines: &[String]| {
            lines.get(line).map_or("nothing".into(), |text| format!("\"{}\"", excerpt(text, 100)))
        };
        Err(CorpusError::Answer { line: line + 1, stored: show(&stored), found: show(&found) })
    }
}

fn clean_lines(bytes: &[u8]) -> Vec<String> {
    let text = text::visible(bytes);
    let lines =
        text.split(['\r', '\n']).map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    lines.filter(|line| !line.is_empty()).collect()
}

/// A panic in the core is a finding like any other, and must not stop it being stored.
pub(super) fn surviving<T>(work: impl FnOnce() -> T) -> Result<T, CorpusError> {
    catch_quietly(work).map_err(CorpusError::Panic)
}
