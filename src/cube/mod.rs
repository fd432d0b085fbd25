//! HDU 3309, Roll The Cube: the fewest presses that drop two balls into two holes.
//!
//! Build a [`Maze`] and hand it to [`breadth_first`], the textbook solution, or to a [`Solver`],
//! the fast one. Nothing here allocates: the caller lends the scratch space.

// To learn the problem, read `bfs`; it needs only `maze` and `scratch`. The fast solution starts
// in `solver`, which runs `astar` and falls back on `layered_bfs`. The other files are
// parts of those two.
mod astar;
mod bfs;
mod bits;
mod distances;
mod exits;
mod heuristic;
mod layered_bfs;
mod maze;
mod open_list;
mod pair;
mod scratch;
mod solver;
#[cfg(test)]
mod tests;
mod thresholds;

pub use bfs::breadth_first;
#[cfg(feature = "differential")]
pub(crate) use layered_bfs::layered_breadth_first;
#[cfg(feature = "std")]
pub(crate) use maze::MazeBuilder;
pub use maze::{Cell, Key, Maze, MazeError, Tile};
pub use scratch::ScratchTooSmall;
pub use solver::Solver;
#[cfg(feature = "differential")]
pub(crate) use thresholds::{LARGEST_BATCH, LARGEST_CHUNK, Thresholds};

/// The judge's line for a maze that has no solution.
pub const NO_ANSWER: &str = "Sorry , sir , my poor program fails to get an answer.";
