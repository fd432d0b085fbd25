//! HDU 3309, Roll The Cube: the fewest presses that drop two balls into two holes.
//!
//! Build a [`Maze`] and hand it to [`breadth_first`], the plain solution, or to a [`Solver`],
//! the fast one. Nothing here allocates: the caller lends the scratch space.

mod astar;
mod bfs;
mod heuristic;
mod maze;
mod moves;
mod pair;
mod solver;

pub use bfs::breadth_first;
#[cfg(feature = "std")]
pub(crate) use maze::MazeBuilder;
pub use maze::{Cell, Key, Maze, MazeError, Tile};
pub use solver::{ScratchTooSmall, Solver};

/// The judge's line for a maze that has no solution.
pub const NO_ANSWER: &str = "Sorry , sir , my poor program fails to get an answer.";
