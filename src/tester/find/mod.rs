//! The find-and-shrink loop, for a function in this process and for another program alike.

mod failure;

pub(crate) use failure::*;

use super::samples::{Sample, Series};
use crate::differential::shrink::{Trial, shrink_input, size};
use crate::differential::{Mismatch, oracle};
use crate::judge::{Input, Problem};
use crate::model::mailbox::Mailbox;

/// The most symptoms that get a failure of their own shrunk.
const MOST_SYMPTOMS: usize = 4;

/// A solution under test.
pub(crate) trait Subject: Sized {
    /// The earliest sample of the series that fails. Every stored one must be tried.
    fn first_failure(&mut self, series: &Series) -> Option<Failure>;

    /// `None` if time is up.
    fn run(&mut self, sample: &Sample) -> Option<Run>;

    /// Whether it fails on this every time.
    fn always_fails(&mut self, sample: &Sample) -> bool;

    /// Starts the clock for a stage, if there is a clock.
    fn begin(&mut self, _stage: &'static str) {}

    /// Finds a failure, and makes the simplest one that it can of that. The core's answers are
    /// the expected ones, so it is an error, and ours, if the reference disputes a wrong answer.
    fn find_and_shrink(&mut self, series: &Series) -> Result<Option<Finding>, Mismatch> {
        let Some(failure) = self.first_failure(series) else { return Ok(None) };
        let found_with = failure.sample.input.case_count();
        let repeats = self.always_fails(&failure.sample);
        let mut finding = Finding { failure, found_with, cut_short: false, repeats };
        // An input that is shrunk to the very time limit shows nothing but the limit.
        if repeats && finding.failure.verdict() != Verdict::TooSlow {
            self.begin("shrinking");
            let mut best = shrunk(self, finding.failure.clone());
            if best.failure.verdict() == Verdict::WrongAnswer && !best.cut_short {
                self.begin("looking for a simpler failure");
                best = simplest(self, best, series);
            }
            if self.always_fails(&best.failure.sample) {
                finding = best;
            } else {
                // Shrinking was misled, by chance or at the edge of a limit.
                finding.repeats = self.always_fails(&finding.failure.sample);
                finding.cut_short = true;
            }
        }
        let Failure { sample, wrong_line, .. } = &finding.failure;
        wrong_line.map(|_| oracle::compare(&sample.input)).transpose()?;
        Ok(Some(finding))
    }
}

pub(crate) struct Finding {
    pub(crate) failure: Failure,
    /// The number of cases before shrinking.
    pub(crate) found_with: usize,
    pub(crate) cut_short: bool,
    pub(crate) repeats: bool,
}

/// The smallest failure with the verdict of `first`.
fn shrunk(subject: &mut impl Subject, first: Failure) -> Finding {
    let found_with = first.sample.input.case_count();
    let mut best = Finding { failure: first.clone(), found_with, cut_short: false, repeats: true };
    shrink_input(&first.sample.input, first.wrong_line, &mut |input| {
        let sample = Sample::new(input.clone(), first.sample.is_spaced());
        let Some(run) = subject.run(&sample) else {
            best.cut_short = true;
            return Trial::Stop;
        };
        let alike = Failure::of(sample, run).filter(|new| new.verdict() == first.verdict());
        let Some(failure) = alike else { return Trial::Passes };
        if size(input) < size(&best.failure.sample.input) {
            best.failure = failure.clone();
        }
        Trial::Fails { wrong_case: failure.wrong_line }
    });
    best
}

/// A solution often has several faults, and the first found need not be the simplest. So this
/// tries the openings, and shrinks a few stored cases that go wrong in another way.
fn simplest(subject: &mut impl Subject, mut best: Finding, series: &Series) -> Finding {
    let is_smaller = |a: &Failure, b: &Failure| size(&a.sample.input) < size(&b.sample.input);
    let mut symptoms = vec![best.failure.symptom()];
    for sample in openings(&best.failure.sample.input).chain(series.stored.clone()) {
        let Some(run) = subject.run(&sample) else { break };
        let wrong = Failure::of(sample, run).filter(|rival| rival.wrong_line.is_some());
        let Some(rival) = wrong else { continue };
        let is_new = symptoms.len() < MOST_SYMPTOMS && !symptoms.contains(&rival.symptom());
        if is_new || is_smaller(&rival, &best.failure) {
            symptoms.push(rival.symptom());
            let rival = shrunk(subject, rival);
            best = if is_smaller(&rival.failure, &best.failure) { rival } else { best };
        }
    }
    best
}

/// Each side's first moves, as games that are shorter than `than`.
fn openings(than: &Input) -> impl Iterator<Item = Sample> + use<> {
    let start = Mailbox::start();
    let mut games: Vec<_> = start.legal_moves().map(|mv| vec![mv]).collect();
    let first = games[0][0];
    games.extend(start.after(first).legal_moves().map(|reply| vec![first, reply]));
    games.retain(|game| than.problem() == Problem::Duck && game.len() < than.case_count());
    games.into_iter().map(Sample::of_game)
}
