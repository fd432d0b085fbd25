//! Finding a failure and making it simple, for a function and for a program alike.
//!
//! 1. Run the samples of a series until one fails.
//! 2. Run that one again. Shrinking a failure that comes and goes would lead nowhere.
//! 3. Shrink it, keeping its verdict (`shrinking`).
//! 4. The first failure found need not be the simplest, so look for others (`rivals`).
//! 5. Run the result again, and have the reference confirm the answer that we expect.

use super::failure::{Failure, Verdict};
use super::own_fault::{OwnFault, ensure_blame_is_fair, ensure_core_is_right};
use super::rivals::simplest_wrong_answer;
use super::samples::Series;
use super::shrinking::shrink_failure;
use super::subject::{Finding, Shrinking, Subject};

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
    if best.failure.verdict() == Verdict::WrongAnswer && best.shrinking == Shrinking::Done {
        subject.begin_stage("looking for a simpler failure");
        best = simplest_wrong_answer(subject, best, series);
    }
    if subject.always_fails(&best.failure.sample) {
        return best;
    }

    // Shrinking was misled, by chance or at the edge of a limit, so the first failure stands.
    let repeats = subject.always_fails(&first.sample);
    Finding { shrinking: Shrinking::Undone, repeats, ..Finding::new(first) }
}
