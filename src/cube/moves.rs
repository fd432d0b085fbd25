//! Where a lone ball goes, in a form that is quick to build. A*'s nodes are cell indices.

use super::maze::{CELLS, Maze, SIDE};
use super::pair::{Node, below};

/// By the set of keys that no wall stops: what each key adds to a cell's index.
const STEPS: [[Node; 4]; 16] = {
    let (mut steps, mut entry) = ([[0; 4]; 16], 0);
    while entry < 16 * 4 {
        let (exits, key, down) = (entry / 4, entry % 4, SIDE as Node);
        steps[exits][key] = if exits & 1 << key != 0 { [-down, down, -1, 1][key] } else { 0 };
        entry += 1;
    }
    steps
};

/// By row and column: a bit for each key that moves a ball from there.
pub(super) type Exits = [[i16; SIDE]; SIDE];

pub(super) fn exits(maze: &Maze) -> Exits {
    let (mut exits, open) = ([[0; SIDE]; SIDE], |row: usize| *maze.open.get(row).unwrap_or(&0));
    for (row, exits) in exits.iter_mut().enumerate().take(maze.rows()) {
        // By key: a bit for each column that has an open cell on that side.
        let by_key = [open(row.wrapping_sub(1)), open(row + 1), open(row) << 1, open(row) >> 1];
        *exits = by_key.into_iter().rfold([0; SIDE], append_bits);
    }
    exits
}

/// What each key adds to the index of a ball's cell.
pub(super) fn steps(exits: &Exits, cell: Node) -> &'static [Node; 4] {
    &STEPS[below(16, exits.as_flattened()[below(CELLS, cell as usize)] as usize)]
}

/// Gives each column's number one more binary digit: its bit of `bits`. Halves fit vector lanes.
pub(super) fn append_bits(numbers: [i16; SIDE], bits: u32) -> [i16; SIDE] {
    let halves = [bits as u16, (bits >> 16) as u16];
    core::array::from_fn(|at| 2 * numbers[at] + i16::from(halves[at / 16] & 1 << (at % 16) != 0))
}
