//! The plain solution: a breadth-first search over the positions of both balls.
//!
//! Number the open cells, with the holes as 0 and 1. A state is then an unordered pair of
//! numbers and needs no flags, because a ball that drops keeps its hole's number for good.
//!
//! - (0,c) or (1,c): one ball has dropped, and the other is on land `c`.
//! - (0,0) or (1,1): the last ball is crossing the filled hole.
//! - (0,1): both have dropped. This is the goal.
//! - (c,c): never, since a ball that runs into the other at a wall stays where it is.

use super::maze::{CELLS, Cell, Key, Maze, Tile};
use super::pair::{Node, PAIRS, below, pack, unpack};
use super::solver::{ScratchTooSmall, split};
use bitvec::{order::Lsb0, view::BitView};

/// The states that are expanded together, few enough to stay in the cache.
const CHUNK: usize = 256;

/// The fewest presses that drop both balls, or `None` if no presses do, with no heuristic.
///
/// `scratch` may hold anything. Time is linear in the number of pairs of open cells.
///
/// # Errors
///
/// If `scratch` is shorter than [`Solver::scratch_words`](super::Solver::scratch_words).
pub fn breadth_first(maze: &Maze, scratch: &mut [u32]) -> Result<Option<usize>, ScratchTooSmall> {
    let (visited, words) = split(maze, scratch)?;
    let (nodes, next, start) = number_cells(maze);
    visited[..nodes as usize * CELLS / 32].fill(0);
    let visited = visited.view_bits_mut::<Lsb0>();
    let bit = |pair: u32| below(PAIRS as usize, pair as usize);
    // The whole collision rule: such a press moves neither ball, so it leads nowhere new.
    (2..nodes).for_each(|land| visited.set(bit(pack(land, land)), true));

    // `layer[..width]` holds the states that take exactly `presses` presses.
    let (mut layer, mut next_layer) = words.split_at_mut(words.len() / 2);
    let (mut presses, mut width, mut successors, mut unseen) = (0, 1, [[0; 4]; CHUNK], [0; CHUNK]);
    layer[0] = start;
    visited.set(bit(start), true);
    while width > 0 && !visited[bit(pack(0, 1))] {
        for chunk in layer[..core::mem::take(&mut width)].chunks(CHUNK) {
            for (by_key, &pair) in successors.iter_mut().zip(chunk) {
                // Holes have the lowest numbers, so if a ball has dropped it is `a`, and it stays.
                let [a, b] = unpack(pair).map(|node| node as usize);
                let a_next = [[0; 4], [1; 4]].get(a).unwrap_or(&next[a]);
                *by_key = [0, 1, 2, 3].map(|key| pack(a_next[key], next[b][key]));
            }
            for key in 0..4 {
                // Write each pair, and keep it if new: a branch would be unpredictable. Most are
                // old, so the first loop only reads their bits, which is cheaper than setting them.
                let mut found = 0;
                for by_key in &successors[..chunk.len()] {
                    unseen[below(CHUNK, found)] = by_key[key];
                    found += usize::from(!visited[bit(by_key[key])]);
                }
                for &pair in &unseen[..found] {
                    next_layer[width] = pair;
                    width += usize::from(!visited.replace(bit(pair), true));
                }
            }
        }
        (layer, next_layer, presses) = (next_layer, layer, presses + 1);
    }
    Ok((width > 0).then_some(presses))
}

/// How many cells are open, where each key takes a lone ball from each, and the starting pair.
fn number_cells(maze: &Maze) -> (Node, [[Node; 4]; CELLS], u32) {
    let row = |row| (0..maze.columns()).filter_map(move |column| Cell::new(row, column));
    let is_land = |&cell: &Cell| matches!(maze.tile(cell), Tile::Land | Tile::Ball);
    let open = maze.holes.into_iter().chain((0..maze.rows()).flat_map(row).filter(is_land));
    let (mut numbers, mut nodes, mut next) = ([0; CELLS], 0, [[0; 4]; CELLS]);
    for cell in open.clone() {
        (numbers[cell.index()], nodes) = (nodes, nodes + 1);
    }
    for (next, cell) in next.iter_mut().zip(open) {
        *next = Key::ALL.map(|key| numbers[maze.roll(cell, key).index()]);
    }
    let [a, b] = maze.balls.map(|ball| numbers[ball.index()]);
    (nodes, next, pack(a, b))
}
