//! Finding a failure and making it simple, for a function and for a program alike.
//!
//! 1. Run the samples of a series until one fails.
//! 2. Run that one again. Shrinking a failure that comes and goes would lead nowhere.
//! 3. Shrink it, keeping its verdict.
//! 4. A solution often has several faults, and the first found need not be the simplest. So look
//!    for other wrong answers, shrink a few, and keep the smallest.
//! 5. Run the result again, and have the reference confirm the answer that we expect.

use super::failure::{Failure, Run, Verdict};
use super::own_fault::{OwnFault, ensure_blame_is_fair, ensure_core_is_right};
use super::samples::{Sample, Series};
use crate::differential::shrink::{Trial, shrink_input, size};
use crate::duck::Move;
use crate::judge::{Input, Problem};
use crate::model::mailbox::Mailbox;

/// The most symptoms that get a failure of their own shrunk.
const MOST_SYMPTOMS: usize = 4;

/// A solution under test.
pub(super) trait Subject {
    /// The earliest sample of the series that fails. Every stored one must be tried.
    fn first_failure(&mut self, series: &Series) -> Option<Failure>;

    /// Runs the solution on a sample. Returns `None` if the stage's time is up.
    fn run(&mut self, sample: &Sample) -> Option<Run>;

    /// Runs the solution afresh, and says whether it fails on this sample every time.
    fn always_fails(&mut self, sample: &Sample) -> bool;

    /// Starts the clock for a stage, if there is a clock.
    fn begin_stage(&mut self, _name: &'static str) {}

    /// Whether a smaller input with this verdict would say more about the fault.
    fn is_worth_shrinking(&self, _verdict: Verdict) -> bool {
        true
    }
}

/// The failure to report, and how far it can be trusted.
pub(crate) struct Finding {
    pub(crate) failure: Failure,
    /// The number of mazes or commands before shrinking.
    #[cfg(feature = "cli")]
    pub(crate) original_case_count: usize,
    /// Whether shrinking had to stop early or be undone, so that a smaller input may fail too.
    pub(crate) is_cut_short: bool,
    /// Whether the solution failed each time that it was given the input again.
    pub(crate) repeats: bool,
}

impl Finding {
    /// A failure that is not shrunk yet, and is taken to repeat.
    fn new(failure: Failure) -> Finding {
        Finding {
            #[cfg(feature = "cli")]
            original_case_count: failure.sample.input.case_count(),
            failure,
            is_cut_short: false,
            repeats: true,
        }
    }
}

/// Returns the simplest failure that it can find, or `None` if the subject passes.
pub(super) fn find_and_shrink(
    subject: &mut impl Subject,
    series: &Series,
) -> Result<Option<Finding>, OwnFault> {
    ensure_core_is_right(&series.stored)?;
    let Some(failure) = subject.first_failure(series) else { return Ok(None) };

    let finding = if !subject.always_fails(&failure.sample) {
        Finding { repeats: false, ..Finding::new(failure) }
    } else if subject.is_worth_shrinking(failure.verdict()) {
        simplify(subject, failure, series)
    } else {
        Finding::new(failure)
    };

    ensure_blame_is_fair(&finding.failure)?;
    Ok(Some(finding))
}

/// The simplest failure that repeats, starting from the first one found.
fn simplify(subject: &mut impl Subject, first: Failure, series: &Series) -> Finding {
    subject.begin_stage("shrinking");
    let mut best = shrink_failure(subject, &first);
    if best.failure.verdict() == Verdict::WrongAnswer && !best.is_cut_short {
        subject.begin_stage("looking for a simpler failure");
        best = simplest_wrong_answer(subject, best, series);
    }
    if subject.always_fails(&best.failure.sample) {
        return best;
    }

    // Shrinking was misled, by chance or at the edge of a limit, so the first failure stands.
    let repeats = subject.always_fails(&first.sample);
    Finding { is_cut_short: true, repeats, ..Finding::new(first) }
}

/// The smallest failure that the shrinker reaches from `original` without changing the verdict.
fn shrink_failure(subject: &mut impl Subject, original: &Failure) -> Finding {
    let mut best = Finding::new(original.clone());
    // The shrinker returns only an input, so the run that goes with it is kept here.
    let mut try_candidate = |candidate: &Input| {
        let sample = Sample::new(candidate.clone(), original.sample.spacing());
        let Some(run) = subject.run(&sample) else {
            best.is_cut_short = true;
            return Trial::Stop;
        };
        let Some(failure) = Failure::of(sample, run) else { return Trial::Passes };
        if failure.verdict() != original.verdict() {
            return Trial::Passes;
        }

        let wrong_case = failure.wrong_line;
        if is_smaller(&failure, &best.failure) {
            best.failure = failure;
        }
        Trial::Fails { wrong_case }
    };
    shrink_input(&original.sample.input, original.wrong_line, &mut try_candidate);
    best
}

/// Tries to beat `best` with a *rival*: a wrong answer to an opening or to a stored sample.
///
/// Shrinking takes many runs, so a rival is shrunk only if it is smaller already, or if its
/// symptom is new and so points to another fault.
fn simplest_wrong_answer(
    subject: &mut impl Subject,
    mut best: Finding,
    series: &Series,
) -> Finding {
    let mut symptoms = vec![best.failure.symptom()];
    let openings = openings_shorter_than(&best.failure.sample.input);

    for sample in openings.iter().chain(&series.stored) {
        let Some(run) = subject.run(sample) else { break };
        let Some(rival) = Failure::of(sample.clone(), run) else { continue };
        if rival.verdict() != Verdict::WrongAnswer {
            continue;
        }

        let symptom = rival.symptom();
        let is_new = symptoms.len() < MOST_SYMPTOMS && !symptoms.contains(&symptom);
        if is_new || is_smaller(&rival, &best.failure) {
            symptoms.push(symptom);
            let shrunk = shrink_failure(subject, &rival);
            if is_smaller(&shrunk.failure, &best.failure) {
                best = shrunk;
            }
        }
    }
    best
}

fn is_smaller(failure: &Failure, other: &Failure) -> bool {
    size(&failure.sample.input) < size(&other.sample.input)
}

/// The openings that have fewer commands than this input. Cube has none.
fn openings_shorter_than(input: &Input) -> Vec<Sample> {
    if input.problem() == Problem::Cube {
        return Vec::new();
    }
    let shorter = openings().into_iter().filter(|game| game.len() < input.case_count());
    shorter.map(Sample::of_game).collect()
}

/// A game for each first move of red, and one for each reply of blue to one of those.
fn openings() -> Vec<Vec<Move>> {
    let start = Mailbox::start();
    let mut games: Vec<Vec<Move>> = start.legal_moves().map(|first| vec![first]).collect();

    let first = start.legal_moves().next().expect("red has a first move");
    for reply in start.after(first).legal_moves() {
        games.push(vec![first, reply]);
    }
    games
}
