//! Telling a fault of ours from one of the solution's.
//!
//! A tester that is wrong sends its user looking for a bug that is not there. So it checks itself
//! three times: the core before a test, its own panics during one, and a failure before it is
//! reported. Whatever those find ends the test without a verdict.

use super::failure::{Failure, Verdict};
use super::series::Test;
use crate::differential::answer::first_different_line;
use crate::differential::by_reference::{self, Ending};
use crate::differential::oracle::{self, Mismatch};
use crate::differential::panics::catch_quietly;
use crate::judge;
use std::fmt;

/// Something that is wrong in the core or in the harness.
#[derive(Debug)]
pub struct OwnFault {
    what: String,
    /// The input that shows it. This is empty if none is known.
    input: String,
}

impl OwnFault {
    fn on(test: &Test, what: String) -> OwnFault {
        OwnFault { what, input: test.text.clone() }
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

impl std::error::Error for OwnFault {}

impl From<OwnFault> for Mismatch {
    fn from(fault: OwnFault) -> Mismatch {
        Mismatch { difference: fault.sentence(), reproducer: fault.input }
    }
}

/// Runs a whole test. A solution's panics are caught where it is called, so any that get here are
/// ours.
pub fn catching_own_panics<T>(test: impl FnOnce() -> T) -> Result<T, OwnFault> {
    catch_quietly(test).map_err(|panic| OwnFault { what: panic.to_string(), input: String::new() })
}

/// Holds the core to each stored answer. It is about to answer mazes and to explain failures, and
/// it cannot be trusted with that if it is wrong on any of these.
pub(super) fn ensure_core_is_right(tests: &[Test]) -> Result<(), OwnFault> {
    for test in tests {
        let Some(file) = &test.file else { continue };
        if let Some(lapse) = lapse_of_core(test) {
            return Err(OwnFault::on(test, format!("on {file}, the core {lapse}")));
        }
    }
    Ok(())
}

/// What the core does instead of giving the stored answer, in words that follow "the core".
fn lapse_of_core(test: &Test) -> Option<String> {
    match catch_quietly(|| judge::solve_to_string(test.input.problem(), &test.text)) {
        Err(panic) => Some(format!("ends in {panic}")),
        Ok(Err(error)) => Some(format!("refuses the input: {error}")),
        Ok(Ok(output)) => {
            let index = first_different_line(test.input.problem(), &test.answer, &output)?;
            Some(format!("departs from the stored answer in line {}", index + 1))
        }
    }
}

/// Has the reference confirm that a failure is the solution's: the statement allows the input, and
/// the answer that we expected is right.
pub(super) fn ensure_blame_is_fair(failure: &Failure) -> Result<(), OwnFault> {
    let test = &failure.test;
    // A user's own test may have other blanks, which a judge would hand over too.
    let problem = test.input.problem();
    let reading = by_reference::read(problem, test.text.as_bytes());
    let is_allowed = by_reference::read(problem, reading.clean_text().as_bytes()).is_strict;
    if reading.ending != Ending::Complete || !is_allowed {
        return Err(OwnFault::on(test, "the statement does not allow an input of ours".into()));
    }

    // A stored answer is known to equal the core's, so this confirms one of those too.
    if failure.verdict() == Verdict::WrongAnswer
        && let Err(mismatch) = oracle::compare(&test.input)
    {
        let what = format!("core and reference disagree: {}", mismatch.difference);
        return Err(OwnFault { what, input: mismatch.reproducer });
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::ensure_core_is_right;
    use crate::differential::tester::built_in;
    use crate::judge::Problem;

    #[test]
    fn a_core_that_departs_from_a_stored_answer_is_not_trusted() {
        let mut tests = built_in(Problem::Duck);
        ensure_core_is_right(&tests).unwrap();
        tests[3].answer.insert_str(0, "planted ");
        let fault = ensure_core_is_right(&tests).unwrap_err();
        assert!(fault.what.ends_with("departs from the stored answer in line 1"), "{fault}");
    }
}
