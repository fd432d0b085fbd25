//! The plain solution: a breadth-first search over the positions of both balls.
//!
//! A state is a pair of [`graph`](super::graph) nodes, and needs no flags: a ball that drops
//! stays on its hole's node for good.
//!
//! | pair | meaning |
//! | --- | --- |
//! | two land nodes | both balls are in play |
//! | a hole and land | one ball has dropped |
//! | (0,0) or (1,1) | the last ball is crossing the filled hole |
//! | (0,1) | both have dropped: the goal |
//! | the same land twice | never: one ball ran into the other at a wall, so neither moves |

use super::graph::{FIRST_LAND, Graph, Node, index, pack, unpack};
use super::maze::{CELLS, Maze};
use super::solver::{ScratchTooSmall, Visited, split_scratch};
use bitvec::prelude::{BitSlice, Lsb0};

/// The fewest presses that drop both balls, or `None` if no presses do, with no heuristic.
///
/// `scratch` may hold anything. Time is linear in the number of pairs of open cells.
///
/// # Errors
///
/// If `scratch` is shorter than [`Solver::scratch_words`](super::Solver::scratch_words).
pub fn breadth_first(maze: &Maze, scratch: &mut [u32]) -> Result<Option<usize>, ScratchTooSmall> {
    let (visited, queue) = split_scratch(maze, scratch)?;
    Ok(search(&Graph::new(maze), visited, queue))
}

pub(super) fn search(graph: &Graph, visited: &mut Visited, queue: &mut [u32]) -> Option<usize> {
    visited[..graph.nodes * CELLS / 32].fill(0);
    let visited = BitSlice::<u32, Lsb0>::from_slice_mut(visited);
    // The collision rule: a press that leads here changes nothing, so it is never worth making.
    for land in FIRST_LAND..graph.nodes as Node {
        visited.set(pack(land, land) as usize, true);
    }
    queue[0] = pack(graph.start[0], graph.start[1]);
    visited.set(queue[0] as usize, true);

    let (mut head, mut tail, mut presses) = (0, 1, 0);
    while !visited[pack(0, 1) as usize] {
        if head == tail {
            return None;
        }
        // Every state that takes exactly `presses` presses.
        let layer = head..tail;
        (head, presses) = (tail, presses + 1);
        for place in layer {
            let [a, b] = unpack(queue[place]);
            // Holes have the lowest numbers, so if a ball has dropped it is `a`.
            let a_next = if a < FIRST_LAND { [a; 4] } else { graph.next[index(a)] };
            for (a, b) in a_next.into_iter().zip(graph.next[index(b)]) {
                // Always written, and kept only if new: a branch here would be unpredictable.
                let pair = pack(a, b);
                queue[tail] = pair;
                tail += usize::from(!visited.replace(pair as usize, true));
            }
        }
    }
    Some(presses)
}
