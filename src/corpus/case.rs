//! One case: where it belongs, and what core and reference make of it.

use super::{CorpusError, Result};
use crate::differential::oracle::{naive_reading, reference_answers};
use crate::differential::{Target, compare, panics::catch_quietly};
use crate::judge::{self, Input, Problem};
use crate::reference::{fen, text};
use crate::tester::samples::Sample;
use crate::{duck::Game, printable::excerpt};
use std::path::{Path, PathBuf};

/// A kind of case: its folder, and its files' extensions. Every fuzz target's finding has one.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Category {
    folder: &'static str,
    pub(super) input: &'static str,
    pub(super) answer: &'static str,
}

/// `validate` accepts it.
pub(super) const JUDGE: Category = Category { folder: "", input: "in", answer: "ans" };
/// Only `solve` does.
const LENIENT: Category = Category { folder: "lenient", ..JUDGE };
const MALFORMED: Category = Category { folder: "malformed", input: "in", answer: "err" };
const POSITION: Category = Category { folder: "positions", input: "fen", answer: "ans" };
const MALFORMED_FEN: Category = Category { input: "fen", ..MALFORMED };

impl Category {
    pub(super) const ALL: [Category; 5] = [JUDGE, LENIENT, MALFORMED, POSITION, MALFORMED_FEN];

    pub(super) fn folder(self, dir: &Path, problem: Problem) -> PathBuf {
        dir.join(problem.name()).join(self.folder)
    }
}

/// The reference chooses its category and its answer, since the core may be what is wrong.
pub(crate) struct Case {
    pub(super) problem: Problem,
    pub(super) category: Category,
    pub(crate) bytes: Vec<u8>,
}

impl Case {
    pub(super) fn of_text(problem: Problem, bytes: Vec<u8>) -> Case {
        let category = match naive_reading(problem, &bytes) {
            reading if reading.is_strict => JUDGE,
            reading if reading.ending == text::Ending::Malformed => MALFORMED,
            _ => LENIENT,
        };
        Case { problem, category, bytes }
    }

    pub(crate) fn of_fen(bytes: Vec<u8>) -> Case {
        let is_valid = fen::read(&String::from_utf8_lossy(&bytes)).is_some();
        let category = if is_valid { POSITION } else { MALFORMED_FEN };
        Case { problem: Problem::Duck, category, bytes }
    }

    /// A valid input keeps its very bytes, and any other is cleaned. No text is ever dropped.
    pub(crate) fn cleaned(problem: Problem, bytes: &[u8]) -> Result<Case> {
        let case = Case::of_text(problem, bytes.into());
        if case.category == JUDGE {
            return Ok(case);
        }
        let (input, trailing) = Input::read(problem, bytes)?;
        trailing.map_or(Ok(()), |text| Err(CorpusError::Uncounted(text)))?;
        let spaced = text::visible(bytes).trim().lines().any(|line| line.trim().is_empty());
        Ok(Case::of_text(problem, Sample::new(input, spaced).text.into()))
    }

    pub(super) fn is_fen(&self) -> bool {
        self.category.input == "fen"
    }

    pub(super) fn is_malformed(&self) -> bool {
        self.category.answer == "err"
    }

    pub(super) fn input(&self) -> Result<Input> {
        Ok(surviving(|| Input::read(self.problem, &*self.bytes))??.0)
    }

    /// Its bytes if the statement allows them, or else their clean form, as after an editor
    /// has changed the line ends.
    pub(super) fn sample(&self) -> Result<Sample> {
        let input = self.input()?;
        let forms = [String::from_utf8_lossy(&self.bytes).into(), input.to_string()];
        let is_valid = |text: &String| judge::validate(self.problem, text.as_bytes()).is_ok();
        Ok(Sample { input, text: forms.into_iter().find(is_valid).ok_or(CorpusError::NotAllowed)? })
    }

    /// The core's answers, or its error.
    fn core_answer(&self) -> Result<String, String> {
        if !self.is_fen() {
            return judge::solve_to_string(self.problem, &self.bytes).map_err(|e| e.to_string());
        }
        let game = String::from_utf8_lossy(&self.bytes).parse::<Game>();
        let game = game.map_err(|error| error.to_string())?;
        Ok(format!("moves {}\nchecks {}\n", game.perft(1), game.checks().count()))
    }

    /// What is stored beside it. Only the core can say where a malformed case goes wrong.
    pub(super) fn answer(&self) -> String {
        if self.is_malformed() {
            let error = surviving(|| self.core_answer()).ok().and_then(Result::err);
            error.unwrap_or("refused".into()) + "\n"
        } else if let Some(game) = fen::read(&String::from_utf8_lossy(&self.bytes)) {
            format!("moves {}\nchecks {}\n", game.legal_moves().len(), game.checkers().len())
        } else {
            reference_answers(self.problem, &naive_reading(self.problem, &self.bytes).clean_text())
        }
    }

    /// Holds the core to a stored answer, and to the fuzz targets' oracles, which look deeper.
    pub(super) fn check(&self, stored: &[u8]) -> Result<()> {
        self.confirm(stored)?;
        if let Ok(input) = self.input() {
            surviving(|| compare(&input))?.map_err(CorpusError::Disagreement)?;
        }
        let parsers = match self.problem {
            _ if self.is_fen() => Target::Fen,
            Problem::Cube => Target::CubeText,
            Problem::Duck => Target::DuckText,
        };
        surviving(|| parsers.check(&self.bytes))?.map_err(CorpusError::Disagreement)
    }

    /// Checks that the core gives the stored answer, and returns that as clean lines.
    pub(super) fn confirm(&self, stored: &[u8]) -> Result<Vec<String>> {
        let found = surviving(|| self.core_answer())?.unwrap_or_else(|error| error);
        let [mut stored, mut found] = [stored, found.as_bytes()].map(clean_lines);
        if self.is_malformed() {
            // Only an error's place is compared, so that its wording is free to improve.
            for line in stored.iter_mut().chain(&mut found) {
                line.truncate(line.find(": ").unwrap_or(line.len()));
            }
            // Without a place, the oracles alone decide. So they do for invisible characters,
            // which are read although a corpus of format 1 may hold them as malformed.
            let has_place = ["line ", "character "].iter().any(|w| stored.concat().starts_with(w));
            if !has_place || !self.is_fen() && text::decode(&self.bytes).contains(text::INVISIBLE) {
                return Ok(stored);
            }
        }
        let mut lines = 0..stored.len().max(found.len());
        let Some(line) = lines.find(|&n| stored.get(n) != found.get(n)) else { return Ok(stored) };
        let quoted = |text: &String| format!("\"{}\"", excerpt(text, 100));
        let [stored, found] = [stored, found].map(|t| t.get(line).map_or("nothing".into(), quoted));
        Err(CorpusError::Answer { line: line + 1, stored, found })
    }
}

fn clean_lines(bytes: &[u8]) -> Vec<String> {
    let clean = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    text::visible(bytes).split(['\r', '\n']).map(clean).filter(|line| !line.is_empty()).collect()
}

/// A panic in the core is a finding like any other, and must not stop it being stored.
fn surviving<T>(work: impl FnOnce() -> T) -> Result<T> {
    catch_quietly(work).map_err(CorpusError::Panic)
}
