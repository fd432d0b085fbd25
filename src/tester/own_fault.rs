//! Telling a fault of ours from one of the solution's.
//!
//! A tester that is wrong sends its user looking for a bug that is not there. So it checks itself
//! three times: the core before a test, its own panics during one, and a failure before it is
//! reported. Whatever those find ends the test without a verdict.

use super::failure::{Failure, Verdict, first_different_line};
use super::samples::Sample;
use crate::differential::oracle::{self, Mismatch, naive_reading};
use crate::differential::panics::catch_quietly;
use crate::judge;
use std::fmt;

/// Something that is wrong in the core or in the harness.
#[derive(Debug)]
pub(crate) struct OwnFault {
    what: String,
    /// The input that shows it. This is empty if none is known.
    input: String,
}

impl OwnFault {
    fn on(sample: &Sample, what: String) -> OwnFault {
        OwnFault { what, input: sample.text.clone() }
    }

    fn sentence(&self) -> String {
        format!("a fault in duckcube itself, and no verdict on your solution: {}", self.what)
    }
}

impl fmt::Display for OwnFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.sentence())?;
        if !self.input.is_empty() {
            write!(f, "\non this input:\n{}", self.input)?;
        }
        Ok(())
    }
}

impl From<OwnFault> for Mismatch {
    fn from(fault: OwnFault) -> Mismatch {
        Mismatch { difference: fault.sentence(), reproducer: fault.input }
    }
}

/// Runs a whole test. A solution's panics are caught where it is called, so any that get here are
/// ours. They are printed as usual, since their place is what a bug report needs.
pub(super) fn catching_own_panics<T>(test: impl FnOnce() -> T) -> Result<T, OwnFault> {
    catch_quietly(test).map_err(|panic| OwnFault { what: panic.to_string(), input: String::new() })
}

/// Holds the core to each stored answer. It is about to answer mazes and to explain failures, and
/// it cannot be trusted with that if it is wrong on any of these.
pub(super) fn ensure_core_is_right(samples: &[Sample]) -> Result<(), OwnFault> {
    for sample in samples {
        let Some(stored) = &sample.stored else { continue };
        if let Some(lapse) = lapse_of_core(sample, &stored.text) {
            return Err(OwnFault::on(sample, format!("on {}, the core {lapse}", stored.case)));
        }
    }
    Ok(())
}

/// What the core does instead of giving this answer, in words that follow "the core".
fn lapse_of_core(sample: &Sample, answer: &str) -> Option<String> {
    match catch_quietly(|| judge::solve_to_string(sample.input.problem(), &sample.text)) {
        Err(panic) => Some(format!("ends in {panic}")),
        Ok(Err(error)) => Some(format!("refuses the input: {error}")),
        Ok(Ok(output)) => {
            let index = first_different_line(answer, &output)?;
            Some(format!("departs from the stored answer in line {}", index + 1))
        }
    }
}

/// Has the reference confirm that a failure is the solution's: the statement allows the input, and
/// the answer that we expected is right.
pub(super) fn ensure_blame_is_fair(failure: &Failure) -> Result<(), OwnFault> {
    let sample = &failure.sample;
    if !naive_reading(sample.input.problem(), sample.text.as_bytes()).is_strict {
        return Err(OwnFault::on(sample, "the statement does not allow an input of ours".into()));
    }

    // A stored answer is known to equal the core's, so this confirms one of those too.
    if failure.verdict() == Verdict::WrongAnswer
        && let Err(mismatch) = oracle::compare(&sample.input)
    {
        let what = format!("core and reference disagree: {}", mismatch.difference);
        return Err(OwnFault { what, input: mismatch.reproducer });
    }
    Ok(())
}
