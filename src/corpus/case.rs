//! One case in memory: its category, its forms, and the answers of reference and core.
//!
//! A case often exists because the core is wrong on it. So the reference chooses its category and
//! its answer, and the core is called with a guard against panics and hangs.

use super::category::Category;
use super::error::{CorpusError, Result};
use super::guard::{guarded, patience_for};
use crate::differential::oracle::{naive_reading, reference_answers};
use crate::duck::Game;
use crate::judge::{self, Input, Problem};
use crate::progress::Progress;
use crate::reference::{fen, text};
use crate::tester::samples::{Sample, Spacing};

/// An input of any category, without its answer.
#[derive(Clone)]
pub(crate) struct Case {
    pub(crate) problem: Problem,
    pub(super) category: Category,
    pub(crate) bytes: Vec<u8>,
}

/// What the core makes of a case.
pub(super) enum CoreReply {
    Answer(String),
    /// The message with which it refuses the input.
    Refusal(String),
}

impl Case {
    /// The case for exactly these bytes, taken as judge text.
    pub(super) fn of_text(problem: Problem, bytes: Vec<u8>) -> Case {
        let reading = naive_reading(problem, &bytes);
        let category = if reading.is_strict {
            Category::Valid
        } else if reading.ending == text::Ending::Malformed {
            Category::Malformed
        } else {
            Category::Lenient
        };
        Case { problem, category, bytes }
    }

    /// The case for exactly these bytes, taken as a FEN.
    pub(crate) fn of_fen(bytes: Vec<u8>) -> Case {
        let category = match fen::read(&String::from_utf8_lossy(&bytes)) {
            Some(_) => Category::Position,
            None => Category::MalformedFen,
        };
        Case { problem: Problem::Duck, category, bytes }
    }

    /// The case for judge text that a person brought. A valid input keeps its very bytes, and any
    /// other is laid out afresh. One that would lose text that way is refused.
    pub(crate) fn cleaned(problem: Problem, bytes: &[u8]) -> Result<Case> {
        let case = Case::of_text(problem, bytes.into());
        if case.category == Category::Valid {
            return Ok(case);
        }

        let (input, trailing) = Input::read(problem, bytes)?;
        if let Some(trailing) = trailing {
            return Err(CorpusError::Uncounted(trailing));
        }
        let is_spaced = text::visible(bytes).trim().lines().any(|line| line.trim().is_empty());
        let spacing = if is_spaced { Spacing::BlankLines } else { Spacing::Tight };
        let clean = Sample::new(input, spacing);
        Ok(Case::of_text(problem, clean.text.into()))
    }

    pub(super) fn is_fen(&self) -> bool {
        self.category.is_fen()
    }

    pub(super) fn is_malformed(&self) -> bool {
        self.category.is_malformed()
    }

    /// Its mazes or commands, as the core reads them.
    pub(super) fn input(&self) -> Result<Input> {
        let read = self.with_guard(|case| Input::read(case.problem, case.bytes.as_slice()))?;
        let (input, _trailing) = read?;
        Ok(input)
    }

    /// The case as a solution gets it: its own bytes if the statement allows them, or else their
    /// clean form, as is needed after an editor has changed the line ends.
    pub(super) fn sample(&self) -> Result<Sample> {
        self.sample_by_core().map_err(|error| {
            let is_valid = naive_reading(self.problem, &self.bytes).is_strict;
            if is_valid { CorpusError::ValidButUnread(Box::new(error)) } else { error }
        })
    }

    fn sample_by_core(&self) -> Result<Sample> {
        let input = self.input()?;
        let as_stored = String::from_utf8_lossy(&self.bytes).into_owned();
        for text in [as_stored, input.to_string()] {
            if judge::validate(self.problem, text.as_bytes()).is_ok() {
                return Ok(Sample { input, text, stored: None });
            }
        }
        Err(CorpusError::NotAllowed)
    }

    /// The answer to store beside it.
    pub(super) fn answer(&self, progress: &dyn Progress) -> String {
        if self.is_malformed() {
            // Only the core can say where a malformed case goes wrong.
            return match self.core_reply() {
                Ok(CoreReply::Refusal(message)) => message + "\n",
                Ok(CoreReply::Answer(_)) | Err(_) => "refused\n".into(),
            };
        }
        match fen::read(&String::from_utf8_lossy(&self.bytes)) {
            Some(game) => position_answer(game.legal_moves().len() as u64, game.checkers().len()),
            None => self.reference_answers(progress),
        }
    }

    /// The reference can take a second on a maze, so it answers them one by one.
    fn reference_answers(&self, progress: &dyn Progress) -> String {
        let reading = naive_reading(self.problem, &self.bytes);
        if self.problem == Problem::Duck {
            return reference_answers(Problem::Duck, &reading.clean_text());
        }

        progress.begin("asking the reference", reading.cases.len() as u64);
        let mut answers = String::new();
        for (done, maze) in (0..).zip(&reading.cases) {
            progress.advance(done, "");
            answers += &reference_answers(Problem::Cube, &format!("1\n{maze}"));
        }
        answers
    }

    /// Asks the core. The only errors are that it panics or hangs.
    pub(super) fn core_reply(&self) -> Result<CoreReply> {
        self.with_guard(|case| {
            if case.is_fen() {
                reply_to_fen(&case.bytes)
            } else {
                reply_to_text(case.problem, &case.bytes)
            }
        })
    }

    /// Runs something that calls the core on this case.
    pub(super) fn with_guard<T: Send + 'static>(&self, work: fn(&Case) -> T) -> Result<T> {
        let case = self.clone();
        guarded(patience_for(&self.bytes), move || work(&case))
    }
}

fn reply_to_text(problem: Problem, bytes: &[u8]) -> CoreReply {
    match judge::solve_to_string(problem, bytes) {
        Ok(answer) => CoreReply::Answer(answer),
        Err(error) => CoreReply::Refusal(error.to_string()),
    }
}

fn reply_to_fen(bytes: &[u8]) -> CoreReply {
    match String::from_utf8_lossy(bytes).parse::<Game>() {
        Ok(game) => CoreReply::Answer(position_answer(game.perft(1), game.checks().count())),
        Err(error) => CoreReply::Refusal(error.to_string()),
    }
}

/// No judge asks about a position, so its answer is a form of our own.
fn position_answer(legal_moves: u64, checks: usize) -> String {
    format!("moves {legal_moves}\nchecks {checks}\n")
}
