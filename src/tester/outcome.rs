//! The whole test of a program, from its settings to the facts that a report is made of.

use super::diagnosis::Diagnosis;
use super::find::find_and_shrink;
use super::own_fault::catching_own_panics;
use super::program::{Halt, Measurements, Settings, Trials, Unfinished};
use super::samples::{Sample, Series, built_in};
use crate::progress::Progress;

/// All that a test found out.
pub(crate) struct Outcome {
    pub(crate) conclusion: Conclusion,
    /// How often the program was run.
    pub(crate) runs: u64,
    /// Whether a failure was passed over because it did not recur when the program ran alone.
    pub(crate) had_false_alarm: bool,
    pub(crate) measurements: Measurements,
    /// The stages after the search that had to end early.
    pub(crate) unfinished: Vec<Unfinished>,
}

pub(crate) enum Conclusion {
    Accepted,
    Failed(Box<Diagnosis>),
}

/// Tests a program on the user's own samples, then on the built-in ones, and then on generated
/// ones until the time for the search is used.
pub(crate) fn test_program(
    settings: &Settings,
    own_samples: Vec<Sample>,
    progress: &dyn Progress,
) -> Result<Outcome, Halt> {
    catching_own_panics(|| run_test(settings, own_samples, progress)).map_err(Halt::OwnFault)?
}

fn run_test(
    settings: &Settings,
    own_samples: Vec<Sample>,
    progress: &dyn Progress,
) -> Result<Outcome, Halt> {
    let problem = settings.program.problem;
    let mut stored = own_samples;
    stored.extend(built_in(problem));
    let series = Series { problem, stored, seed: settings.seed };

    let mut trials = Trials::new(settings, progress)?;
    let conclusion = match find_and_shrink(&mut trials, &series).map_err(Halt::OwnFault)? {
        // A failure stands even if testing halted afterwards.
        Some(finding) => Conclusion::Failed(Box::new(Diagnosis::new(finding, &mut trials))),
        None => {
            trials.ensure_not_halted()?;
            Conclusion::Accepted
        }
    };
    Ok(Outcome {
        conclusion,
        runs: trials.runs(),
        had_false_alarm: trials.had_false_alarm(),
        measurements: trials.measurements(),
        unfinished: trials.into_unfinished(),
    })
}
