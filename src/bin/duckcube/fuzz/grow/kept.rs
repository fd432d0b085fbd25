//! An input that growing looks at, whether a fuzzer or the corpus has kept it.

use crate::corpus::{Case, Checks};

/// An input, and the checks that it is measured by. For a fuzzer's file that is just its own
/// target's, which is far quicker than a replay.
pub(crate) struct Kept {
    pub(crate) case: Case,
    pub(crate) checks: Checks,
}

impl Kept {
    /// The case as its replay runs it.
    pub(super) fn replayed(case: &Case) -> Kept {
        Kept { case: case.clone(), checks: case.checks() }
    }
}

/// Of two inputs that do the same, the earlier then makes the better case.
pub(super) fn sort_best_first(inputs: &mut [Kept]) {
    fn rank(Kept { case, .. }: &Kept) -> impl Ord {
        (case.category, case.bytes.len(), &case.bytes)
    }
    inputs.sort_by(|first, second| rank(first).cmp(&rank(second)));
}
