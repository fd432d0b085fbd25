//! One case: where it belongs, and what core and reference make of it.

use crate::differential::{Target, compare, position_summary, reference_solver};
use crate::duck::Game;
use crate::judge::{self, Input, Problem, clean_lines, excerpt};
use std::panic::{self, UnwindSafe};
use std::path::{Path, PathBuf};

/// The kinds of case. Every fuzz target's finding belongs to one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shelf {
    /// `validate` accepts it.
    Judge,
    /// Only `solve` does.
    Lenient,
    Malformed,
    Position,
    MalformedPosition,
}

use Shelf::*;

impl Shelf {
    pub(super) const ALL: [Shelf; 5] = [Judge, Lenient, Malformed, Position, MalformedPosition];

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
    pub(crate) shelf: Shelf,
    pub(crate) bytes: Vec<u8>,
}

impl Case {
    /// Judge text, on the shelf that the parsers' verdicts give it.
    pub(crate) fn of_text(problem: Problem, bytes: Vec<u8>) -> Case {
        let shelf = if surviving(|| judge::validate(problem, &*bytes).is_ok()) == Ok(true) {
            Judge
        } else if surviving(|| Input::read(problem, &*bytes).is_ok()) == Ok(true) {
            Lenient
        } else {
            Malformed
        };
        Case { problem, shelf, bytes }
    }

    /// What a fuzz target's bytes stand for. A parser's finding keeps its exact bytes.
    pub(crate) fn of_artifact(target: Target, bytes: &[u8]) -> Result<Case, String> {
        let mut bytes = surviving(|| target.decode(bytes))?;
        if target == Target::DuckPosition {
            bytes.push(b'\n');
        } else if target != Target::Fen {
            return Ok(Case::of_text(target.problem(), bytes));
        }
        let is_valid = position_summary(&String::from_utf8_lossy(&bytes)).is_some();
        Ok(Case {
            problem: Problem::Duck,
            shelf: if is_valid { Position } else { MalformedPosition },
            bytes,
        })
    }

    pub(super) fn input(&self) -> Result<Input, String> {
        Ok(Input::read(self.problem, &*self.bytes).map_err(|error| error.to_string())?.0)
    }

    /// The answers, or the error for a malformed case.
    pub(super) fn core_answer(&self) -> Result<String, String> {
        surviving(|| {
            if self.shelf.holds_fen() {
                return match String::from_utf8_lossy(&self.bytes).parse::<Game>() {
                    Ok(game) => {
                        format!("moves {}\nchecks {}\n", game.perft(1), game.checks().count())
                    }
                    Err(error) => format!("{error}\n"),
                };
            }
            let mut answers = Vec::new();
            match judge::solve(self.problem, &*self.bytes, &mut answers) {
                Ok(_) => String::from_utf8_lossy(&answers).into(),
                Err(error) => format!("{error}\n"),
            }
        })
    }

    /// `None` for a malformed case: the reference does not say what is wrong.
    pub(super) fn reference_answer(&self) -> Option<String> {
        match self.shelf {
            Malformed | MalformedPosition => None,
            Position => position_summary(&String::from_utf8_lossy(&self.bytes)),
            Judge | Lenient => reference_solver(self.problem)(&self.input().ok()?.to_string()),
        }
    }

    /// The fuzz targets' oracles, which look at more than the answer.
    pub(super) fn cross_check(&self) -> Result<(), String> {
        let parsers = match (self.shelf, self.problem) {
            (Judge, _) => None,
            (Position | MalformedPosition, _) => Some(Target::Fen),
            (_, Problem::Cube) => Some(Target::CubeText),
            (_, Problem::Duck) => Some(Target::DuckText),
        };
        let compared = surviving(|| {
            parsers.map_or(Ok(()), |target| target.check(&self.bytes))?;
            self.input().map_or(Ok(()), |input| compare(&input))
        });
        compared?.map_err(|mismatch| {
            format!("core and reference disagree: {}", excerpt(mismatch.difference(), 300))
        })
    }

    /// If the core gives the stored answer and agrees with the reference, so does that.
    pub(super) fn replay(&self, stored: &[u8]) -> Result<(), String> {
        let [mut stored, mut found] = [stored, self.core_answer()?.as_bytes()].map(clean_lines);
        if self.shelf.holds_errors() {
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
            return Err(format!(
                "answer line {}: {} is stored, the core gives {}",
                line + 1,
                show(&stored),
                show(&found)
            ));
        }
        self.cross_check()
    }
}

/// A panic in the core is a finding like any other, and must not stop it being stored.
fn surviving<T>(work: impl FnOnce() -> T + UnwindSafe) -> Result<T, String> {
    panic::catch_unwind(work).map_err(|_| "the core panics on this input".into())
}
