//! A*'s heuristic `h`: a lower bound on the presses that a state still needs.
//!
//! Match each ball to a hole. Let `Da` and `Db` be the balls' distances to their holes, each as if
//! it were alone and the holes were land. The balls also have to end up as far apart as their holes
//! are, so let `G` be the *gap*: how much the offset between the balls differs from the offset
//! between their holes, in rows plus columns. Then `h` is the smaller, over both matchings, of
//!
//! ```text
//! max(Da, Db, (Da + Db + G) / 2)
//! ```
//!
//! The third term is there because a press that closes the gap has one ball held by a wall, so
//! that only one of the two distances can fall.
//!
//! # Why A* finds the fewest presses
//!
//! **`h` is consistent**: a press changes it by at most 1. A press changes `Da` and `Db` by at
//! most 1 each. If both balls move, `G` stays. If only one moves, `G` changes by 1 and the other
//! ball's distance stays. So the sum changes by at most 2, and each of the three terms by at most
//! 1.
//!
//! **`h` is admissible**: it is never too high. Think of a dropped ball as resting on its hole. For
//! the matching that a solution ends in, all three terms reach 0, and they fall by at most 1 a
//! press.
//!
//! # Why "Sorry" needs no search
//!
//! "Sorry" is the judge's line for a maze with no solution. Every one that the solver gives rests
//! on this: **`h` is finite, which means below [`FAR`], exactly when there is a solution.**
//!
//! Walls divide a maze into regions, and `h` is finite exactly when each region has as many holes
//! as balls. No ball leaves its region and a hole takes one ball, so a solution needs that. It is
//! also enough:
//!
//! 1. While both balls are in play, take the ball and hole that are nearest each other, `d` apart,
//!    and press the first key of a shortest path between them. Only the other ball could block that
//!    step, by standing on the next cell. But then it would be `d - 1` from the hole, and nearer.
//! 2. So each such press lowers the least distance, wherever the other ball rolls, and some ball
//!    drops in under `CELLS` presses. It may be the other ball, or the other hole.
//! 3. Either way a ball and a hole of one region vanish, so the last ball, unless it dropped too,
//!    shares a region with the last hole. Nothing can block or swallow it on the way, since a
//!    filled hole is land, and it walks there in under `CELLS` presses.
//!
//! That solution is shorter than `2 * CELLS`. So no answer, and no finite `h`, reaches [`FAR`].

use super::distances::{Distances, UNREACHABLE};
use super::maze::{Maze, SIDE};
use super::open_list::State;
use super::pair::Node;

/// Infinity. An estimate is at least this if, and only if, there is no solution.
pub(super) const FAR: i16 = UNREACHABLE;

/// How many states are estimated at once. Eight `i16`s fill a 128-bit vector.
pub(super) const LANES: usize = 8;

/// The heuristic for one maze. A node is a cell's index, and a hole is 0 or 1, in reading order.
pub(super) struct Heuristic<'a> {
    holes: [Node; 2],
    distances: &'a Distances,
}

impl<'a> Heuristic<'a> {
    pub(super) fn new(maze: &Maze, distances: &'a Distances) -> Heuristic<'a> {
        let holes = maze.holes().map(|hole| hole.index() as Node);
        Heuristic { holes, distances }
    }

    pub(super) fn holes(&self) -> [Node; 2] {
        self.holes
    }

    /// The presses that take a lone ball from `cell` to `hole`.
    pub(super) fn distance(&self, hole: usize, cell: Node) -> i16 {
        self.distances.of(cell).to(hole)
    }

    pub(super) fn estimate_one(&self, state: State) -> i16 {
        let mut estimates = [0; LANES];
        self.estimate(&[state; LANES], &mut estimates);
        estimates[0]
    }

    /// Computes `h` for eight states.
    ///
    /// The distances have to be fetched one by one, so that is done first. The rest is the same
    /// arithmetic in every lane, which the compiler turns into vector instructions. It only does so
    /// in a function that is not inlined and that writes its result to memory.
    #[inline(never)]
    pub(super) fn estimate(&self, states: &[State; LANES], estimates: &mut [i16; LANES]) {
        let a = states.map(|state| state.pair().nodes()[0]);
        let b = states.map(|state| state.pair().nodes()[1]);
        let from_a = a.map(|cell| self.distances.of(cell));
        let from_b = b.map(|cell| self.distances.of(cell));

        let [first, second] = self.holes;
        for lane in 0..LANES {
            let balls = Offset::between(a[lane], b[lane]);
            let straight_gap = balls.gap(Offset::between(first, second));
            let crossed_gap = balls.gap(Offset::between(second, first));
            let straight = bound(from_a[lane].to(0), from_b[lane].to(1), straight_gap);
            let crossed = bound(from_a[lane].to(1), from_b[lane].to(0), crossed_gap);
            estimates[lane] = straight.min(crossed);
        }
    }
}

/// The bound for one matching, from `Da`, `Db` and `G`.
#[inline(always)]
fn bound(distance_a: i16, distance_b: i16, gap: i16) -> i16 {
    // A finite distance has the parity of the rows plus columns that it spans, and the gap has the
    // parity of both distances together. So the sum is even, and a shift halves it exactly.
    let shared = (distance_a + distance_b + gap) >> 1;
    distance_a.max(distance_b).max(shared)
}

/// Where one cell lies as seen from another.
#[derive(Clone, Copy)]
struct Offset {
    rows: i16,
    columns: i16,
}

impl Offset {
    #[inline(always)]
    fn between(from: Node, to: Node) -> Offset {
        // `Node` is signed, so `/` and `%` would cost extra instructions for negative numbers.
        let row = |cell: Node| cell >> SIDE.ilog2();
        let column = |cell: Node| cell & (SIDE as Node - 1);
        Offset { rows: row(to) - row(from), columns: column(to) - column(from) }
    }

    #[inline(always)]
    fn gap(self, other: Offset) -> i16 {
        (self.rows - other.rows).abs() + (self.columns - other.columns).abs()
    }
}
