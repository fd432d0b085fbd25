//! A second yardstick for duck chess: faults that show only when two conditions hold together.
//!
//! The main catalogue slips in one entry of a table. Code with branches goes wrong in other ways,
//! such as a car that jumps elephants only, or a blocked move that has already lifted its piece.
//! Each fault here is one `Slip`, which is made whenever both of its `Condition`s hold.
//!
//! These faults only measure the corpus and the fuzzer. The tester never names one as a cause.

mod catalogue;
mod condition;
mod solution;

use crate::duck::{Move, Outcome};
use condition::Condition;
use solution::{Slip, Solution};
use std::fmt;

/// A slip, and the two conditions under which it is made.
#[derive(Clone, Copy)]
pub(crate) struct PairedFault {
    slip: Slip,
    conditions: [Condition; 2],
}

impl PairedFault {
    pub(crate) fn catalogue() -> Vec<PairedFault> {
        catalogue::catalogue()
    }

    /// What a solution with this fault answers. `None` stands for `Invalid command`.
    pub(crate) fn answers(self, commands: &[Move]) -> impl Iterator<Item = Option<Outcome>> {
        let mut solution = Solution::with(self);
        commands.iter().map(move |&mv| solution.answer(mv))
    }

    /// A fault that is never made, because no piece is of both sides.
    pub(super) fn harmless() -> PairedFault {
        PairedFault { slip: Slip::Refuses, conditions: crate::duck::Side::ALL.map(Condition::Side) }
    }
}

/// For example, `Jumps if Kind(Car) and Blocker(Elephant)`.
impl fmt::Display for PairedFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second] = self.conditions;
        write!(f, "{:?} if {first:?} and {second:?}", self.slip)
    }
}
