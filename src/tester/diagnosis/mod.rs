//! Working out all that can be said of a program's failure.
//!
//! A diagnosis says up to three things:
//!
//! - the *reason* why the run fails, such as the rule behind the right answer. It is always there,
//!   and `hints` supplies it when every run shares the trouble;
//! - the likely *cause*: a modelled fault that the program behaves like (`cause`);
//! - what was *observed*, which needs no model: the nearest inputs that pass (`isolation`), and
//!   where else the program is right and wrong (`census` and `threshold`).
//!
//! A wrong guess would send a contestant looking in the wrong place. So a cause is named only if no
//! run contradicts it, and an observation says no more than the runs have shown.

mod cause;
mod census;
mod evidence;
mod hints;
mod isolation;
mod threshold;
mod witness;

use super::failure::{Failure, Verdict, Why};
use super::program::Trials;
use super::samples::Sample;
use super::subject::{Finding, Subject};
use crate::explain::{self, Explanation};
use crate::model::answer::AnswerLine;
use crate::printable::excerpt;
use evidence::Evidence;
use isolation::{Culprit, Isolation};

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
    /// The nearest input that passes, if the observation speaks of one.
    pub(crate) passing: Option<Sample>,
}

impl Diagnosis {
    pub(super) fn new(finding: Finding, trials: &mut Trials<'_>) -> Diagnosis {
        let why = if finding.repeats {
            finding.failure.why()
        } else {
            Why::Other(hints::about_chance(&finding))
        };
        let mut diagnosis = Diagnosis {
            finding,
            reason: String::new(),
            picture: None,
            cause: None,
            observation: None,
            passing: None,
        };
        diagnosis.give_reason(why);
        if diagnosis.finding.repeats {
            diagnosis.investigate(trials);
        }
        diagnosis
    }

    fn give_reason(&mut self, why: Why) {
        self.reason = with_headline(why.sentence(), &self.finding.failure);
        self.picture = match why {
            Why::Rule(explanation) => Some(explanation.picture),
            Why::Other(_) => None,
        };
    }

    /// Runs the program some more. The isolation comes first, as its runs are evidence too.
    fn investigate(&mut self, trials: &mut Trials<'_>) {
        let failure = &self.finding.failure.clone();
        trials.begin_stage("isolating the failure");

        if failure.verdict() == Verdict::RuntimeError
            && let Some(hint) = hints::about_every_crash(failure.sample.input.problem(), trials)
        {
            self.reason = format!("{}. {hint}", self.reason);
            return;
        }

        let isolation = Isolation::of(failure, trials);
        if let Some(Culprit::Command(index)) = isolation.culprit {
            self.give_reason(leading_with_command(failure, index));
        }
        let mut facts = vec![isolation.sentence()];

        if failure.verdict() == Verdict::WrongAnswer {
            trials.begin_stage("looking for the cause");
            let evidence = Evidence::gather(failure, trials);
            if let Some(hint) = hints::about_every_output(trials) {
                self.give_reason(Why::Other(hint.into()));
            }
            self.cause = cause::likely_cause(failure, &evidence);

            // An earlier command or maze that is to blame is reported even beside a cause, and needs
            // no counts. Otherwise a cause makes the observations needless.
            if isolation.culprit.is_none() {
                if self.cause.is_some() {
                    return;
                }
                facts.insert(0, census::pattern(failure, &evidence));
                facts.push(threshold::size_below_which_all_is_right(&evidence));
            }
            if isolation.passing().is_none() {
                facts.push(Some(census::count_of_passes(&evidence)));
            }
        }

        let facts: Vec<String> = facts.into_iter().flatten().collect();
        self.observation = (!facts.is_empty()).then(|| facts.join("; "));
        self.passing = isolation.passing().cloned();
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

/// The reason for a failure that an earlier command brings about. The picture is that command's.
fn leading_with_command(failure: &Failure, index: usize) -> Why {
    let input = &failure.sample.input;
    let earlier = explain::case(input, index, "");
    let number = index + 1;
    let later = failure.wrong_line.map_or(input.case_count(), |line| line + 1);

    let opening = if AnswerLine(&earlier.answer).is_refusal() {
        format!("command {number} is invalid and must change nothing: {}", earlier.reason)
    } else {
        format!("command {number} is what matters: {}", earlier.reason)
    };
    let sequel = match failure.why() {
        Why::Rule(_) => format!("Its own line is right, but after it line {later} is wrong"),
        Why::Other(sentence) => format!("After it, {sentence}"),
    };
    Why::Rule(Explanation { reason: format!("{opening}. {sequel}"), ..earlier })
}
