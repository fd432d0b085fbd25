//! Isolating a failure: finding the nearest inputs that pass, and the one thing that differs.
//!
//! A *probe* is the failing input with one thing changed, and words that say what. The failure has
//! been shrunk, so nearly all that is left of it matters, and the probes ask how: is it an earlier
//! command, a piece nearby, the side, the place? Each is run, so whatever is said here was seen.
//!
//! `games` and `mazes` choose the probes, and `game_probes` builds those of duck chess.

mod game_probes;
mod games;
mod mazes;

use crate::judge::Input;
use crate::tester::failure::{Failure, Verdict};
use crate::tester::program::Trials;
use crate::tester::samples::Sample;
use crate::tester::subject::Subject;

/// The most changes that a sentence lists.
const MOST_LISTED: usize = 4;

/// The failing input with one thing changed.
struct Probe {
    /// Words that fit before "it passes", such as "mirrored left to right".
    change: String,
    sample: Sample,
}

/// What makes the program fail, if that comes before the case that it fails on.
#[derive(Clone, Copy)]
pub(super) enum Culprit {
    /// The command with this index.
    Command(usize),
    /// An earlier maze, or the blank line after it.
    EarlierText,
}

/// What the probes have shown.
#[derive(Default)]
pub(super) struct Isolation {
    /// The most telling comes first.
    passes: Vec<Probe>,
    /// Changes that make no difference.
    still_fails: Vec<String>,
    pub(super) culprit: Option<Culprit>,
}

impl Isolation {
    pub(super) fn of(failure: &Failure, trials: &mut Trials<'_>) -> Isolation {
        let mut prober = Prober { failure, trials, found: Isolation::default() };
        match &failure.sample.input {
            Input::Cube(mazes) => mazes::isolate(&mut prober, mazes),
            Input::Duck(_) => games::isolate(&mut prober),
        }
        prober.found
    }

    /// The nearest input that passes.
    pub(super) fn passing(&self) -> Option<&Sample> {
        self.passes.first().map(|probe| &probe.sample)
    }

    pub(super) fn sentence(&self) -> Option<String> {
        let changes: Vec<&str> =
            self.passes.iter().take(MOST_LISTED).map(|probe| probe.change.as_str()).collect();
        let passes = match (&changes[..], self.culprit) {
            ([], _) => None,
            // These are whole sentences already.
            ([sentence], Some(Culprit::EarlierText)) => Some(sentence.to_string()),
            ([change], _) => Some(format!("{change} it passes")),
            _ => Some(format!("{}, it passes", changes.join(", or "))),
        };
        let still_fails = (!self.still_fails.is_empty())
            .then(|| format!("it still fails {}", self.still_fails.join(", and ")));

        let parts: Vec<String> = passes.into_iter().chain(still_fails).collect();
        (!parts.is_empty()).then(|| parts.join("; "))
    }
}

/// What became of a probe.
#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Passes,
    /// With the same verdict, and not before its last case.
    FailsAlike,
    /// It fails in some other way, or there was no time to run it.
    Unclear,
}

struct Prober<'a, 'b> {
    failure: &'a Failure,
    trials: &'a mut Trials<'b>,
    found: Isolation,
}

impl Prober<'_, '_> {
    /// Whether a run is quick enough for dozens of probes. One that breaks a limit is not.
    fn can_afford_many(&self) -> bool {
        matches!(self.failure.verdict(), Verdict::WrongAnswer | Verdict::RuntimeError)
    }

    /// Runs a sample, and records nothing.
    fn fate_of(&mut self, sample: &Sample) -> Fate {
        let Some(run) = self.trials.run(sample) else { return Fate::Unclear };
        let Some(failure) = Failure::of(sample.clone(), run) else { return Fate::Passes };

        let is_at_end = failure.wrong_line.is_none_or(|line| line + 1 >= sample.input.case_count());
        if failure.verdict() == self.failure.verdict() && is_at_end {
            Fate::FailsAlike
        } else {
            Fate::Unclear
        }
    }

    /// Runs a probe, and records it if it passes.
    fn try_probe(&mut self, probe: Probe) -> Fate {
        let fate = self.fate_of(&probe.sample);
        if fate == Fate::Passes {
            self.found.passes.push(probe);
        }
        fate
    }

    /// The same for a change that is worth a mention even if it makes no difference.
    fn try_telling_probe(&mut self, probe: Probe) {
        let change = probe.change.clone();
        if self.try_probe(probe) == Fate::FailsAlike {
            self.found.still_fails.push(change);
        }
    }

    /// Runs probes until one passes, and says whether one did.
    fn try_until_one_passes(&mut self, probes: impl IntoIterator<Item = Probe>) -> bool {
        probes.into_iter().any(|probe| self.try_probe(probe) == Fate::Passes)
    }
}
