//! Working out all that can be said of a program's failure.
//!
//! A diagnosis says up to three things:
//!
//! - the *reason* why the run fails, such as the rule behind the right answer. It is always there,
//!   and `hints` supplies it when the trouble is a habit and not a rule;
//! - the likely *cause*: a modelled fault that the program behaves like (`cause`);
//! - an *observation*: a plain fact about where the program goes wrong (`observation`).
//!
//! The last two rest on further runs of the program (`evidence`). A wrong guess would send a
//! contestant looking in the wrong place, so each is left out unless it is well supported.

mod cause;
mod evidence;
mod hints;
mod observation;

use super::failure::{Failure, Verdict, Why};
use super::find::{Finding, Subject};
use super::program::Trials;
use crate::printable::excerpt;

/// The most characters of a crash report's headline that the reason quotes.
const LONGEST_HEADLINE: usize = 160;

/// A finding, and what can be said of it. No sentence has its full stop.
pub(crate) struct Diagnosis {
    pub(crate) finding: Finding,
    pub(crate) reason: String,
    /// The maze or the board, if the reason is a rule of the game.
    pub(crate) picture: Option<String>,
    pub(crate) cause: Option<String>,
    pub(crate) observation: Option<String>,
}

impl Diagnosis {
    pub(super) fn new(finding: Finding, trials: &mut Trials<'_>) -> Diagnosis {
        let hint = hints::about_finding(&finding);
        // A hint says all that is needed, and an input that is not fully shrunk may mix faults.
        let is_worth_investigating = hint.is_none()
            && !finding.is_cut_short
            && !finding.failure.verdict().is_about_time_or_memory();

        let why = match hint {
            Some(hint) => Why::Other(hint),
            None => finding.failure.why(),
        };
        let reason = with_headline(why.sentence(), &finding.failure);
        let picture = match why {
            Why::Rule(explanation) => Some(explanation.picture),
            Why::Other(_) => None,
        };

        let mut diagnosis = Diagnosis { finding, reason, picture, cause: None, observation: None };
        if is_worth_investigating {
            diagnosis.investigate(trials);
        }
        diagnosis
    }

    /// Runs the program some more, to find a cause or an observation.
    fn investigate(&mut self, trials: &mut Trials<'_>) {
        let failure = &self.finding.failure;
        trials.begin_stage("looking for the cause");
        self.observation = observation::maze_passes_alone(failure, trials);

        let Some(evidence) = evidence::gather(failure, trials) else { return };
        self.cause = cause::likely_cause(failure, &evidence);
        if self.cause.is_none() && self.observation.is_none() {
            self.observation = observation::rule_always_broken(failure, &evidence);
        }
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

/// The reason, followed by the headline of a crash report if the run aborted with one.
fn with_headline(reason: &str, failure: &Failure) -> String {
    if failure.run.abort.is_some()
        && let Some(headline) = hints::headline(&failure.run.stderr)
    {
        return format!("{reason}, after \"{}\"", excerpt(headline, LONGEST_HEADLINE));
    }
    reason.to_string()
}
