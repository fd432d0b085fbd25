//! Working out all that can be said of a program's failure.
//!
//! A diagnosis says up to three things:
//!
//! - the *reason* why the run fails, such as the rule behind the right answer. It is always there,
//!   and `hints` supplies it when every run has the same trouble;
//! - the likely *cause*: a modelled fault that the program behaves like (`cause`);
//! - what was *observed*, which needs no model: something earlier in the input that matters, or a
//!   size at which the trouble starts (`observed`).
//!
//! A wrong guess would send a contestant looking in the wrong place, and an idle one would waste
//! their time. So nothing is said that a run contradicts, or that points at no bug.

mod cause;
mod hints;
mod observed;
mod recorder;

pub(crate) use recorder::Recorder;

use duckcube::differential::explain::{self, Explanation};
use duckcube::differential::tester::{
    Failure, Finding, Solution, Stage, Test, Verdict, Why, built_in,
};
use observed::Culprit;

/// A finding, and what can be said of it. No sentence has its full stop.
pub(crate) struct Diagnosis {
    pub(crate) finding: Finding,
    pub(crate) reason: String,
    /// The maze or the board, if the reason is a rule of the game.
    pub(crate) picture: Option<String>,
    pub(crate) cause: Option<String>,
    pub(crate) observation: Option<String>,
    /// The input that passes, if the observation speaks of one.
    pub(crate) passing: Option<Test>,
}

impl Diagnosis {
    /// Runs the program some more, and weighs that with the runs that led to the finding.
    pub(crate) fn new(finding: Finding, program: &mut Recorder<impl Solution>) -> Diagnosis {
        let failure = &finding.failure;
        if !finding.repeats {
            let why = Why::Other(hints::about_chance(failure));
            return Diagnosis::with_reason(finding, why);
        }
        program.begin(Stage::Diagnosing);
        if let Some(hint) = hints::about_every_run(failure, program) {
            return Diagnosis::with_reason(finding, Why::Other(hint));
        }

        let culprit = observed::culprit(failure, program);
        let mut cause = None;
        let mut size = None;
        // The corpus shows every rule. Any part that is not run might have ruled out a cause.
        let corpus = built_in(failure.test.input.problem());
        if failure.verdict() == Verdict::WrongAnswer && program.run_all(&corpus) {
            let runs = program.finished_runs();
            cause = cause::likely_cause(failure, &runs);
            size = observed::size_at_which_it_starts(&runs).filter(|_| cause.is_none());
        }

        let why = match culprit {
            Some(Culprit { command: Some(index), .. }) => leading_with_command(failure, index),
            _ => failure.why(),
        };
        let (sentence, passing) = culprit.map(|found| (found.sentence, found.passing)).unzip();
        let observation = sentence.or(size);
        Diagnosis { cause, observation, passing, ..Diagnosis::with_reason(finding, why) }
    }

    fn with_reason(finding: Finding, why: Why) -> Diagnosis {
        let reason = hints::with_headline(why.sentence(), &finding.failure);
        let picture = match why {
            Why::Rule(explanation) => Some(explanation.picture),
            Why::Other(_) => None,
        };
        Diagnosis { finding, reason, picture, cause: None, observation: None, passing: None }
    }

    /// The lines of standard error that say most about a crash. Other failures have none.
    pub(crate) fn crash_report(&self) -> Vec<&str> {
        let failure = &self.finding.failure;
        if failure.verdict() == Verdict::RuntimeError {
            hints::telling_lines(&failure.run.stderr)
        } else {
            Vec::new()
        }
    }
}

/// The reason for a failure that an invalid command brings about. The picture is that command's.
fn leading_with_command(failure: &Failure, index: usize) -> Why {
    let input = &failure.test.input;
    let earlier = explain::case(input, index, "");
    let later = failure.wrong_line.map_or(input.case_count(), |line| line + 1);

    let opening = format!("command {} is invalid and must change nothing", index + 1);
    let sequel = match failure.why() {
        Why::Rule(_) => format!("Its own line is right, but after it line {later} is wrong"),
        Why::Other(sentence) => format!("After it, {sentence}"),
    };
    Why::Rule(Explanation { reason: format!("{opening}: {}. {sequel}", earlier.reason), ..earlier })
}
