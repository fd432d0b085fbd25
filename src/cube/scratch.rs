//! The memory that a caller lends to a search, and how it is divided.
//!
//! The core never allocates, so every search works in one slice of words. The slice starts with
//! the visited set, which has a bit for each two cells of the largest maze. The rest is for
//! queues, and grows with the maze. A* needs the most of that: a trail and three buckets. Either
//! breadth-first search needs under a third as much, and divides the same words in its own way.

use super::maze::{CELLS, Maze, SIDE};
use core::fmt;

/// The size of the visited set.
pub(super) const VISITED_WORDS: usize = CELLS * CELLS / u32::BITS as usize;

/// How many buckets A*'s open list has.
pub(super) const BUCKETS: usize = 3;

/// The scratch space is too small for this maze; see
/// [`Solver::scratch_words`](super::Solver::scratch_words).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ScratchTooSmall {
    needed: usize,
}

impl fmt::Display for ScratchTooSmall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "this maze needs {} words of scratch space", self.needed)
    }
}

impl core::error::Error for ScratchTooSmall {}

/// The part of the caller's slice that one maze needs.
pub(super) struct Scratch<'a> {
    /// The length is part of the type, so that looking up a bit needs no bounds check.
    pub(super) visited: &'a mut [u32; VISITED_WORDS],
    pub(super) queues: &'a mut [u32],
}

impl<'a> Scratch<'a> {
    pub(super) fn for_maze(maze: &Maze, all: &'a mut [u32]) -> Result<Self, ScratchTooSmall> {
        let needed = words_for(maze.rows(), maze.columns());
        match all.get_mut(..needed).and_then(|words| words.split_first_chunk_mut()) {
            Some((visited, queues)) => Ok(Scratch { visited, queues }),
            None => Err(ScratchTooSmall { needed }),
        }
    }
}

/// The words that a maze of this size needs, whatever its walls.
pub(super) const fn words_for(rows: usize, columns: usize) -> usize {
    VISITED_WORDS + trail_words(rows, columns) + BUCKETS * bucket_words(rows, columns)
}

/// The trail lists each pair of cells at most once. A* writes a state before it knows whether it
/// will keep it, and the extra word is for that.
pub(super) const fn trail_words(rows: usize, columns: usize) -> usize {
    pairs_of_cells(rows, columns) + 1
}

/// At worst, all four successors of every pair wait in the same bucket.
const fn bucket_words(rows: usize, columns: usize) -> usize {
    4 * pairs_of_cells(rows, columns) + 1
}

/// The ways to choose two cells. No maze has a side longer than `SIDE`.
const fn pairs_of_cells(rows: usize, columns: usize) -> usize {
    let rows = if rows < SIDE { rows } else { SIDE };
    let columns = if columns < SIDE { columns } else { SIDE };
    let cells = rows * columns;
    cells * cells.saturating_sub(1) / 2
}
