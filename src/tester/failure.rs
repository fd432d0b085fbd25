//! Judging one run of a solution, as an online judge would.
//!
//! A run fails in one of two ways. It may *abort*: crash, or break a limit, and then its output
//! does not matter. Or it ends normally with a *wrong answer*: some line is not the right one.

use super::form::{Flaw, Output};
use super::samples::Sample;
use super::symptom::Symptom;
use crate::explain::{self, Explanation};
use crate::model::answer::{AnswerLine, lines};

/// The kind of a failure.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Verdict {
    WrongAnswer,
    RuntimeError,
    /// Only a program runs under limits.
    #[cfg(feature = "cli")]
    Exceeded(Limit),
}

/// A limit on one run of a program.
#[cfg(feature = "cli")]
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Limit {
    /// A program that exceeds this is stopped, and might never have ended.
    WallClock,
    /// A program that exceeds this may work, but takes longer than the judge allows.
    CpuTime,
    Memory,
    Output,
}

#[cfg(feature = "cli")]
impl Verdict {
    pub(super) fn is_about_time(self) -> bool {
        matches!(self, Verdict::Exceeded(Limit::WallClock | Limit::CpuTime))
    }

    pub(crate) fn is_about_time_or_memory(self) -> bool {
        self.is_about_time() || self == Verdict::Exceeded(Limit::Memory)
    }
}

/// What a solution did with one sample.
#[derive(Clone, Default)]
pub(crate) struct Run {
    pub(crate) stdout: String,
    #[cfg(feature = "cli")]
    pub(crate) stderr: String,
    pub(super) abort: Option<Abort>,
}

/// What fails a run whatever it printed.
#[derive(Clone)]
pub(super) struct Abort {
    pub(super) verdict: Verdict,
    pub(super) description: String,
}

/// A run that fails.
#[derive(Clone)]
pub(crate) struct Failure {
    pub(crate) sample: Sample,
    /// The right output.
    pub(crate) expected: String,
    pub(crate) run: Run,
    /// The index of the first line that differs. `None` if the run aborted.
    pub(crate) wrong_line: Option<usize>,
}

/// Why a run is a failure.
pub(super) enum Why {
    /// The solution breaks a rule of the game, which comes with a picture.
    Rule(Explanation),
    /// Something else is wrong, which a sentence says.
    Other(String),
}

impl Why {
    pub(super) fn sentence(&self) -> &str {
        match self {
            Why::Rule(explanation) => &explanation.reason,
            Why::Other(sentence) => sentence,
        }
    }
}

impl Failure {
    /// Judges a run. Returns `None` if it passes.
    pub(super) fn of(sample: Sample, run: Run) -> Option<Failure> {
        let expected = sample.answer();
        if run.abort.is_some() {
            return Some(Failure { sample, expected, run, wrong_line: None });
        }
        let wrong_line = first_different_line(&expected, &run.stdout)?;
        Some(Failure { sample, expected, run, wrong_line: Some(wrong_line) })
    }

    pub(crate) fn verdict(&self) -> Verdict {
        match &self.run.abort {
            Some(abort) => abort.verdict,
            None => Verdict::WrongAnswer,
        }
    }

    /// What the wrong line should be. `None` if the output should have ended before it.
    pub(crate) fn expected_line(&self) -> Option<&str> {
        lines(&self.expected).nth(self.wrong_line?)
    }

    /// What the wrong line is. `None` if the output ended before it.
    pub(crate) fn printed_line(&self) -> Option<&str> {
        lines(&self.run.stdout).nth(self.wrong_line?)
    }

    pub(super) fn symptom(&self) -> Symptom {
        let expected = AnswerLine(self.expected_line().unwrap_or_default());
        let printed = AnswerLine(self.printed_line().unwrap_or_default());
        Symptom::of(expected, printed)
    }

    /// The plainest reason that fits. A rule of the game is blamed only if nothing else is.
    pub(super) fn why(&self) -> Why {
        if let Some(abort) = &self.run.abort {
            return Why::Other(abort.description.clone());
        }
        let index = self.wrong_line.expect("a run that did not abort has a wrong line");
        let input = &self.sample.input;
        let output = Output { expected: &self.expected, printed: &self.run.stdout, index };

        match output.flaw(input.problem()) {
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

/// The index of the first line that differs, or that only one of the outputs has.
pub(super) fn first_different_line(expected: &str, printed: &str) -> Option<usize> {
    if lines(expected).eq(lines(printed)) {
        return None;
    }
    let pairs = lines(expected).zip(lines(printed));
    Some(pairs.take_while(|(expected, printed)| expected == printed).count())
}
