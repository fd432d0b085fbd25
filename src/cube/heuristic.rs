//! A*'s heuristic `h`: a lower bound on the presses that are still needed.
//!
//! Match each ball to a hole. Let `Da` and `Db` be their distances, each as if alone and with
//! holes as land. Let `G` be how far the offset between the balls is from the offset between
//! their holes, in rows plus columns. Then `h` is the smaller, over both matchings, of
//!
//! ```text
//! max(Da, Db, (Da + Db + G) / 2)
//! ```
//!
//! **Consistent.** A press changes `Da` and `Db` by at most 1 each. If both balls move, `G`
//! stays; if one moves, `G` changes by 1 and the other's distance stays. So the sum changes by
//! at most 2, and each term, and with them `h`, by at most 1.
//!
//! **Admissible.** Think of a dropped ball as resting on its hole. For the matching that a
//! solution ends in, all three terms reach 0, and they fall by at most 1 a press.
//!
//! **Finite exactly when there is a solution.** Walls divide a maze into regions, and `h` is
//! finite exactly when each region has as many holes as balls. No ball leaves its region and
//! a hole takes one ball, so a solution needs that. It is also enough:
//!
//! 1. While both balls are in play, take the ball and hole that are nearest each other, `d`
//!    apart, and press the first key of a shortest path. Only the other ball could block that
//!    step, by standing on the next cell; but it would be `d - 1` from the hole, and nearer.
//! 2. So each such press lowers the least distance, wherever the other ball rolls, and some
//!    ball drops in under `CELLS` presses. It may be the other ball, or the other hole.
//! 3. Either way a ball and a hole of one region vanish, so the last ball, unless it dropped
//!    too, shares a region with the last hole. Nothing can block or swallow it on the way,
//!    since a filled hole is land, and it walks there in under `CELLS` presses.
//!
//! That solution is shorter than `2 * CELLS`. So no answer, and no finite `h`, reaches [`FAR`].

use super::graph::{Graph, Node, index};
use super::maze::CELLS;

/// A number of presses.
pub(super) type Presses = i16;

/// Infinity: the distance to a hole in another region.
pub(super) const FAR: Presses = 2 * CELLS as Presses;

pub(super) struct Heuristic<'a> {
    graph: &'a Graph,
    /// By hole, then node.
    distances: [Presses; 2 * CELLS],
}

impl<'a> Heuristic<'a> {
    /// Floods the maze from both holes. They share a queue, so that their loads overlap.
    pub(super) fn new(graph: &'a Graph) -> Heuristic<'a> {
        let mut distances = [FAR; 2 * CELLS];
        let mut seen = [false; 2 * CELLS];
        let mut queue = [(0u16, 0); 2 * CELLS + 4];
        queue[1].0 = CELLS as u16 + 1;
        (seen[0], seen[CELLS + 1]) = (true, true);
        let (mut head, mut tail) = (0, 2);
        while head < tail {
            let (place, distance) = queue[head];
            let (base, node) = (place & CELLS as u16, place % CELLS as u16);
            distances[usize::from(place) % (2 * CELLS)] = distance;
            for next in graph.next[index(node)] {
                let place = usize::from(base) + index(next);
                queue[tail] = (place as u16, distance + 1);
                tail += usize::from(!seen[place]);
                seen[place] = true;
            }
            head += 1;
        }
        Heuristic { graph, distances }
    }

    /// The presses that take a lone ball from `node` to `hole`.
    pub(super) fn distance(&self, hole: Node, node: Node) -> Presses {
        self.distances[usize::from(hole) * CELLS + index(node)]
    }

    /// `h` for balls on these nodes; at least [`FAR`] if it is infinite.
    #[inline]
    pub(super) fn estimate(&self, a: Node, b: Node) -> Presses {
        let offset = |a, b| {
            let [a, b] = [a, b].map(|node| self.graph.cells[index(node)]);
            [a.row() as i16 - b.row() as i16, a.column() as i16 - b.column() as i16]
        };
        let matched = |a_hole, b_hole| {
            let (da, db) = (self.distance(a_hole, a), self.distance(b_hole, b));
            let (balls, holes) = (offset(a, b), offset(a_hole, b_hole));
            let gap = (balls[0] - holes[0]).abs() + (balls[1] - holes[1]).abs();
            da.max(db).max((da + db + gap) >> 1)
        };
        matched(0, 1).min(matched(1, 0))
    }
}
