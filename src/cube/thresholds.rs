//! The sizes at which the fast searches change course.
//!
//! None of them changes an answer. But at their tuned values only a few large mazes cross them, and
//! the code behind them would hardly be tested. So they are a value that the searches are given,
//! and the oracle gives them others, which the smallest mazes cross.

use super::maze::Maze;
use core::ops::RangeInclusive;

/// Both budgets were chosen by timing `cargo bench --bench race`. With a smaller one, A* hands over
/// mazes of corridors that it would finish sooner itself.
const USUAL_BUDGET: usize = 8000;

/// A judge's maze has at most 400 open cells, and a maze of corridors about half of that. The
/// slowest inputs lie between the two. They are nearly empty rooms, and whatever the budget, some
/// such room exceeds it. So A* gives up sooner there, and less work is thrown away.
const ROOMY: RangeInclusive<usize> = 221..=400;
const ROOMY_BUDGET: usize = 3000;

pub(crate) const LARGEST_BATCH: usize = 32;
pub(crate) const LARGEST_CHUNK: usize = 256;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Thresholds {
    /// The states that A* may close before it hands over.
    pub(crate) budget: usize,
    /// The states that A* takes at once when it starts, from 1 to [`LARGEST_BATCH`].
    pub(crate) first_batch: usize,
    /// The states that the breadth-first search takes at once, from 1 to [`LARGEST_CHUNK`].
    pub(crate) chunk: usize,
}

impl Thresholds {
    /// The tuned values for a search by A* alone.
    pub(crate) const WITHOUT_BUDGET: Thresholds =
        Thresholds { budget: usize::MAX, first_batch: 1, chunk: LARGEST_CHUNK };

    /// The values with which a solver answers this maze soonest.
    pub(crate) fn tuned_for(maze: &Maze) -> Thresholds {
        let budget = if ROOMY.contains(&maze.open_cells()) { ROOMY_BUDGET } else { USUAL_BUDGET };
        Thresholds { budget, ..Thresholds::WITHOUT_BUDGET }
    }
}
