//! A*'s heuristic `h`: a lower bound on the presses that are still needed.
//!
//! `docs/heuristic.md` defines it and proves it admissible, consistent, and below [`FAR`] exactly
//! when the maze has an answer. Every "Sorry" of the solver rests on that.

use super::maze::{CELLS, Cell, Maze, SIDE};
use super::moves::append_bits;
use super::pair::{Node, below, unpack};

/// Infinity. The distance to a hole in another region is at least this.
pub(super) const FAR: i16 = 2 * CELLS as i16;

pub(super) struct Heuristic {
    holes: [Node; 2],
    /// By hole, row and column.
    distances: [[[i16; SIDE]; SIDE]; 2],
}

impl Heuristic {
    pub(super) fn new(maze: &Maze, holes: [Node; 2]) -> Heuristic {
        Heuristic { holes, distances: [flood(maze, maze.holes[0]), flood(maze, maze.holes[1])] }
    }

    /// The presses that take a lone ball from `cell` to `hole`.
    pub(super) fn distance(&self, hole: usize, cell: Node) -> i16 {
        self.distances[hole].as_flattened()[below(CELLS, cell as usize)]
    }

    /// `h` for eight pairs; at least [`FAR`] where it is infinite. Out of line, and writing to
    /// memory, is the form that the compiler turns into vector instructions.
    #[inline(never)]
    pub(super) fn estimate(&self, pairs: &[u32; 8], h: &mut [i16; 8]) {
        let [a, b] = [0, 1].map(|ball| pairs.map(|pair| unpack(pair)[ball]));
        let d = [0, 1].map(|hole| [a, b].map(|cells| cells.map(|at| self.distance(hole, at))));
        let place = |cell: Node| [cell >> SIDE.ilog2(), cell & (SIDE as Node - 1)]; // Row, column.
        let offset = |a, b, axis: usize| place(a)[axis] - place(b)[axis];
        for lane in 0..8 {
            let matched = |hole: usize| {
                let (da, db) = (d[hole][0][lane], d[1 - hole][1][lane]);
                let wanted = |axis| offset(self.holes[hole], self.holes[1 - hole], axis);
                let gap = |axis| (offset(a[lane], b[lane], axis) - wanted(axis)).abs();
                da.max(db).max((da + db + gap(0) + gap(1)) >> 1) // Halves a sum that is even.
            };
            h[lane] = matched(0).min(matched(1));
        }
    }
}

/// Every cell's distance from `hole`, by a flood that advances whole rows of bits at once.
///
/// A distance is the number of rounds that a cell waits for the flood. All cells count theirs
/// together, in Gray code, where each round flips a single digit: `gray[digit][row]`.
fn flood(maze: &Maze, hole: Cell) -> [[i16; SIDE]; SIDE] {
    let [mut reached, mut next] = [&mut [0; SIDE + 2], &mut [0; SIDE + 2]]; // Rows count from 1.
    reached[hole.row() + 1] = 1 << hole.column();
    let (mut gray, mut round, mut grown) = ([[0; SIDE]; FAR.ilog2() as usize], 0u32, 1);
    while grown != 0 {
        (round, grown) = (round + 1, 0);
        // Four rows fill a vector. The cap changes nothing, but spares the bounds checks.
        for row in 0..maze.rows().next_multiple_of(4).min(SIDE) {
            let (above, here, under) = (reached[row], reached[row + 1], reached[row + 2]);
            next[row + 1] = (above | under | here | here << 1 | here >> 1) & maze.open[row];
            grown |= next[row + 1] ^ here;
            gray[round.trailing_zeros() as usize][row] ^= !here;
        }
        (reached, next) = (next, reached);
    }
    let (mut distances, digits) = ([[0; SIDE]; SIDE], round.ilog2() as usize + 1);
    for (row, distances) in distances.iter_mut().enumerate().take(maze.rows()) {
        // Cells never reached start with a leading digit, which ends up worth `FAR`.
        *distances = append_bits([0; SIDE], !reached[row + 1]).map(|n| n * (FAR >> digits));
        let mut binary = 0;
        for digit in gray[..digits].iter().rev() {
            binary ^= digit[row]; // A binary digit is the XOR of the Gray digits down to it.
            *distances = append_bits(*distances, binary);
        }
    }
    distances
}
