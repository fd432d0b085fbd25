//! One case: where it belongs, and what core and reference make of it.

use super::CorpusError;
use crate::differential::{Target, compare, oracle::reference_answers};
use crate::duck::Game;
use crate::judge::{self, Input, Problem};
use crate::printable::excerpt;
use crate::reference;
use std::panic::{self, UnwindSafe};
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

    fn holds_errors(self) -> bool {
        matches!(self, Malformed | MalformedPosition)
    }

    pub(super) fn input_extension(self) -> &'static str {
        if self.holds_fen() { "fen" } else { "in" }
    }

    pub(super) fn answer_extension(self) -> &'static str {
        if self.holds_errors() { "err" } else { "ans" }
    }
}

pub(crate) struct Case {
    pub(crate) problem: Problem,
    pub(crate) category: Category,
    pub(crate) bytes: Vec<u8>,
}

impl Case {
    /// Judge text, in the category that the parsers' verdicts give it.
    pub(crate) fn of_text(problem: Problem, bytes: Vec<u8>) -> Case {
        let category = if surviving(|| judge::validate(problem, &*bytes).is_ok()).unwrap_or(false) {
            Judge
        } else if surviving(|| Input::read(problem, &*bytes).is_ok()).unwrap_or(false) {
            Lenient
        } else {
            Malformed
        };
        Case { problem, category, bytes }
    }

    /// What a fuzz target's bytes stand for. A parser's finding keeps its exact bytes.
    pub(crate) fn of_artifact(target: Target, bytes: &[u8]) -> Result<Case, CorpusError> {
        let mut bytes = surviving(|| target.decode(bytes))?;
        if target == Target::DuckPosition {
            bytes.push(b'\n');
        } else if target != Target::Fen {
            return Ok(Case::of_text(target.problem(), bytes));
        }
        let is_valid = position_summary(&String::from_utf8_lossy(&bytes)).is_some();
        Ok(Case {
            problem: Problem::Duck,
            category: if is_valid { Position } else { MalformedPosition },
            bytes,
        })
    }

    pub(super) fn input(&self) -> Result<Input, CorpusError> {
        Ok(Input::read(self.problem, &*self.bytes)?.0)
    }

    /// The answers, or the error for a malformed case.
    pub(super) fn core_answer(&self) -> Result<String, CorpusError> {
        surviving(|| {
            if self.category.holds_fen() {
                return match String::from_utf8_lossy(&self.bytes).parse::<Game>() {
                    Ok(game) => {
                        format!("moves {}\nchecks {}\n", game.perft(1), game.checks().count())
                    }
                    Err(error) => format!("{error}\n"),
                };
            }
            judge::solve_to_string(self.problem, &self.bytes)
                .unwrap_or_else(|error| format!("{error}\n"))
        })
    }

    /// `None` for a malformed case: the reference does not say what is wrong.
    pub(super) fn reference_answer(&self) -> Option<String> {
        match self.category {
            Malformed | MalformedPosition => None,
            Position => position_summary(&String::from_utf8_lossy(&self.bytes)),
            Judge | Lenient => {
                Some(reference_answers(self.problem, &self.input().ok()?.to_string()))
            }
        }
    }

    /// The fuzz targets' oracles, which look at more than the answer.
    pub(super) fn cross_check(&self) -> Result<(), CorpusError> {
        let parsers = match (self.category, self.problem) {
            (Judge, _) => None,
            (Position | MalformedPosition, _) => Some(Target::Fen),
            (_, Problem::Cube) => Some(Target::CubeText),
            (_, Problem::Duck) => Some(Target::DuckText),
        };
        let compared = surviving(|| {
            parsers.map_or(Ok(()), |target| target.check(&self.bytes))?;
            self.input().map_or(Ok(()), |input| compare(&input))
        });
        Ok(compared??)
    }

    /// If the core gives the stored answer and agrees with the reference, so does that.
    pub(super) fn replay(&self, stored: &[u8]) -> Result<(), CorpusError> {
        // Format 1 may hold such a text as malformed, though it is readable now.
        if self.category == Malformed
            && reference::text::decode(&self.bytes).contains(reference::text::INVISIBLE)
        {
            return self.cross_check();
        }
        let [mut stored, mut found] = [stored, self.core_answer()?.as_bytes()].map(clean_lines);
        if self.category.holds_errors() {
            // Only an error's place is compared, so that its wording is free to improve.
            for line in stored.iter_mut().chain(&mut found) {
                line.truncate(line.find(": ").unwrap_or(line.len()));
            }
        }
        let differs = |&line: &usize| stored.get(line) != found.get(line);
        if let Some(line) = (0..stored.len().max(found.len())).find(differs) {
            let show = |lines: &[String]| {
                lines
                    .get(line)
                    .map_or("nothing".into(), |text| format!("\"{}\"", excerpt(text, 100)))
            };
            let (stored, found) = (show(&stored), show(&found));
            return Err(CorpusError::Answer { line: line + 1, stored, found });
        }
        self.cross_check()
    }
}

fn clean_lines(text: &[u8]) -> Vec<String> {
    let text = reference::text::visible(text);
    let lines =
        text.split(['\r', '\n']).map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    lines.filter(|line| !line.is_empty()).collect()
}

/// What the reference makes of a FEN; `None` if it is invalid.
fn position_summary(fen: &str) -> Option<String> {
    let naive = reference::fen::read(fen)?;
    Some(format!("moves {}\nchecks {}\n", naive.legal_moves().len(), naive.checkers().len()))
}

/// A panic in the core is a finding like any other, and must not stop it being stored.
fn surviving<T>(work: impl FnOnce() -> T + UnwindSafe) -> Result<T, CorpusError> {
    panic::catch_unwind(work).map_err(|_| CorpusError::Panic)
}
