//! HDU 3309, Roll The Cube: the fewest presses that drop two balls into two holes.
//!
//! Build a [`Maze`] and hand it to a [`Solver`]. Nothing here allocates: the caller lends
//! the solver its scratch space.

mod chart;
mod frontier;
mod maze;
mod search;
mod state;

#[cfg(feature = "std")]
pub(crate) use maze::MazeBuilder;
pub use maze::{Cell, Key, Maze, MazeError, Tile};
pub use search::{ScratchTooSmall, Solver};

/// The judge's line for a maze that has no solution.
pub const NO_ANSWER: &str = "Sorry , sir , my poor program fails to get an answer.";
