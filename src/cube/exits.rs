//! Where each key takes a lone ball, as a table that is quick to build.
//!
//! The plain table would hold four neighbours for each cell. But A* answers an easy maze in a few
//! dozen states, and filling that table would take longer than the search. So a cell gets only its
//! *exits*, a set of the keys that no wall stops, and those are found for a whole row at once. One
//! constant table then says what each of the 16 possible sets adds to a cell's index.

use super::bits::{append_digits, known_below};
use super::maze::{CELLS, Key, Maze, SIDE};
use super::pair::Node;

const KEYS: usize = Key::ALL.len();

/// A set of keys has bit `k` set if it holds `Key::ALL[k]`.
const KEY_SETS: usize = 1 << KEYS;

/// By set of exits, then by key: what a press adds to the index of a ball's cell.
const STEPS: [[Node; KEYS]; KEY_SETS] = {
    let mut steps = [[0; KEYS]; KEY_SETS];
    let mut exits = 0;
    while exits < KEY_SETS {
        let mut key = 0;
        while key < KEYS {
            if exits & (1 << key) != 0 {
                let (rows, columns) = Key::ALL[key].offset();
                steps[exits][key] = (rows * SIDE as isize + columns) as Node;
            }
            key += 1;
        }
        exits += 1;
    }
    steps
};

/// The exits of every cell, by row and column.
pub(super) struct Exits([[i16; SIDE]; SIDE]);

impl Exits {
    pub(super) fn new(maze: &Maze) -> Exits {
        let open_in = |row: usize| maze.open.get(row).copied().unwrap_or(0);
        let mut exits = Exits([[0; SIDE]; SIDE]);
        for (row, exits_in_row) in exits.0.iter_mut().enumerate().take(maze.rows()) {
            // Each of these has a bit for every column whose neighbour on that side is open.
            let up = open_in(row.wrapping_sub(1));
            let down = open_in(row + 1);
            let left = open_in(row) << 1;
            let right = open_in(row) >> 1;

            // The digit that is appended last is bit 0, so the keys go in reverse order.
            *exits_in_row = [right, left, down, up].into_iter().fold([0; SIDE], append_digits);
        }
        exits
    }

    /// By key: what a press adds to the index of a lone ball's cell.
    #[inline(always)]
    pub(super) fn steps(&self, ball: Node) -> &'static [Node; KEYS] {
        let exits = self.0.as_flattened()[known_below(ball as usize, CELLS)];
        &STEPS[known_below(exits as usize, KEY_SETS)]
    }
}
