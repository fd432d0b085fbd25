//! A fault of either problem, and the difference that it makes to a line.

use super::cube::CubeFault;
use super::duck_faults::{RuleFault, Scope, TableFault};

/// A named mistake that can be planted in a model solution.
pub(crate) struct Fault {
    /// What is wrong, as a sentence for the author of a program that has this fault.
    pub(crate) name: String,
    /// Whether it is confined to one direction, edge, side or threshold, so that a program with a
    /// broader fault could seem to have it.
    pub(crate) is_narrow: bool,
    pub(super) model: Model,
}

/// Which model solution a fault is planted in, and what it changes there.
pub(super) enum Model {
    Cube(CubeFault),
    DuckTable { scope: Scope, fault: TableFault },
    DuckRule(RuleFault),
}

/// One line of a faulty program's output, and what the line would be without one of the faults.
pub(crate) struct Contrast {
    pub(crate) with: String,
    pub(crate) without: String,
}
