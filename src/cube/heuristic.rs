//! A*'s heuristic `h`: a lower bound on the presses that are still needed.
//!
//! `docs/heuristic.md` defines it and proves it admissible, consistent, and below [`FAR`] exactly
//! when the maze has an answer. Every "Sorry" of the solver rests on that.

use super::maze::{CELLS, Maze, SIDE};
use super::moves::append_bits;
use super::pair::{Node, below, unpack};
use core::array::from_fn;

/// Infinity. The distance to a hole in another region is at least this.
pub(super) const FAR: i16 = 2 * CELLS as i16;

/// A bit for each cell, in one flood from each hole: word `2 * (row + 1) + hole`.
type Floods = [u32; 2 * SIDE + 4];
const DRY: Floods = [0; 2 * SIDE + 4];

pub(super) struct Heuristic {
    holes: [Node; 2],
    /// By hole, row and column.
    distances: [[[i16; SIDE]; SIDE]; 2],
}

impl Heuristic {
    /// Floods the maze from both holes. A cell's distance is the number of rounds that it waits,
    /// and all cells count theirs together, in Gray code, where each round flips a single digit.
    pub(super) fn new(maze: &Maze, holes: [Node; 2]) -> Heuristic {
        let open = from_fn(|at| *maze.open.get((at / 2).wrapping_sub(1)).unwrap_or(&0));
        let ([mut wet, mut next], mut round) = ([&mut { DRY }, &mut { DRY }], 1u32);
        for (hole, cell) in maze.holes.into_iter().enumerate() {
            wet[2 * (cell.row() + 1) + hole] = 1 << cell.column();
        }
        let mut gray = [DRY; FAR.ilog2() as usize];
        while flood(maze.rows(), &open, wet, next, &mut gray[round.trailing_zeros() as usize]) {
            (wet, next, round) = (next, wet, round + 1);
        }
        let (gray, mut distances) = (&gray[..=round.ilog2() as usize], [[[0; SIDE]; SIDE]; 2]);
        for at in 2..2 * (maze.rows() + 1) {
            // Cells never reached start with a leading digit, which ends up worth `FAR`.
            let mut row = append_bits([0; SIDE], !wet[at]).map(|n| n * (FAR >> gray.len()));
            let mut binary = 0;
            for digit in gray.iter().rev() {
                binary ^= digit[at]; // A binary digit is the XOR of the Gray digits down to it.
                row = append_bits(row, binary);
            }
            distances[at % 2][at / 2 - 1] = row;
        }
        Heuristic { holes, distances }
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

/// One round, and whether it reached a cell. Out of line, its arrays are known not to overlap.
#[inline(never)]
fn flood(rows: usize, open: &Floods, from: &Floods, to: &mut Floods, digit: &mut Floods) -> bool {
    let mut grown = 0;
    // Four rows fill two vectors. The cap changes nothing, but spares the bounds checks.
    for at in 2..2 * (rows.next_multiple_of(4).min(SIDE) + 1) {
        let (above, here, under) = (from[at - 2], from[at], from[at + 2]);
        to[at] = (above | under | here | here << 1 | here >> 1) & open[at];
        grown |= to[at] ^ here;
        digit[at] ^= !here;
    }
    grown != 0
}
