//! Judging one run of a solution, as an online judge would.
//!
//! A run fails in one of two ways. It may *abort*: crash, or break a limit, and then its output
//! does not matter. Or it ends normally with a *wrong answer*: some line is not the right one.

use super::form::{Flaw, Output};
use super::series::Test;
use crate::differential::answer::{first_different_line, lines};
use crate::differential::explain::{self, Explanation};

/// The kind of a failure.
#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    RuntimeError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

/// What a solution did with one test.
#[derive(Clone, Default)]
pub struct Run {
    pub stdout: String,
    pub stderr: String,
    pub abort: Option<Abort>,
}

/// What fails a run whatever it printed.
#[derive(Clone)]
pub struct Abort {
    pub verdict: Verdict,
    pub description: String,
    /// Whether the run came to a normal end, and was then found to have taken too much.
    pub has_finished: bool,
}

/// A run that fails.
#[derive(Clone)]
pub struct Failure {
    pub test: Test,
    pub run: Run,
    /// The index of the first line that differs. `None` if the run aborted.
    pub wrong_line: Option<usize>,
}

/// Why a run is a failure.
pub enum Why {
    /// The solution breaks a rule of the game, which comes with a picture.
    Rule(Explanation),
    /// Something else is wrong, which a sentence says.
    Other(String),
}

impl Why {
    pub fn sentence(&self) -> &str {
        match self {
            Why::Rule(explanation) => &explanation.reason,
            Why::Other(sentence) => sentence,
        }
    }
}

impl Failure {
    /// Judges a run. Returns `None` if it passes.
    pub fn of(test: &Test, run: Run) -> Option<Failure> {
        let wrong_line = match run.abort {
            Some(_) => None,
            None => Some(first_different_line(test.input.problem(), &test.answer, &run.stdout)?),
        };
        Some(Failure { test: test.clone(), run, wrong_line })
    }

    pub fn is_only_over_a_limit(&self) -> bool {
        self.run.abort.as_ref().is_some_and(|abort| abort.has_finished)
    }

    pub fn verdict(&self) -> Verdict {
        match &self.run.abort {
            Some(abort) => abort.verdict,
            None => Verdict::WrongAnswer,
        }
    }

    /// What the wrong line should be. `None` if the output should have ended before it.
    pub fn expected_line(&self) -> Option<&str> {
        lines(self.test.input.problem(), &self.test.answer).nth(self.wrong_line?)
    }

    /// What the wrong line is. `None` if the output ended before it.
    pub fn printed_line(&self) -> Option<&str> {
        lines(self.test.input.problem(), &self.run.stdout).nth(self.wrong_line?)
    }

    /// The plainest reason that fits. A rule of the game is blamed only if nothing else is.
    pub fn why(&self) -> Why {
        if let Some(abort) = &self.run.abort {
            return Why::Other(abort.description.clone());
        }
        let index = self.wrong_line.expect("a run that did not abort has a wrong line");
        let input = &self.test.input;
        let (expected, printed) = (&self.test.answer, &self.run.stdout);

        match (Output { problem: input.problem(), expected, printed, index }).flaw() {
            Flaw::OfForm(sentence) => Why::Other(sentence),
            Flaw::WrongAnswer(printed) => Why::Rule(explain::case(input, index, printed)),
            Flaw::MissingLine => {
                let mut explanation = explain::case(input, index, "");
                let how = match self.printed_line() {
                    None => "ends too early, with no line",
                    Some(_) => "has no line",
                };
                let case = format!("{} {}", input.problem().case_noun(), index + 1);
                explanation.reason = format!("the output {how} for {case}: {}", explanation.reason);
                Why::Rule(explanation)
            }
        }
    }
}
