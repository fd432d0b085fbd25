//! Mazes at the limits of the core, for a fuzzer to start from.
//!
//! A counter that wraps at 512, or a queue that is a little too short, needs a maze that random
//! walls never make: one passage through all 32x32 cells, or a room that misleads the heuristic. So
//! a few bytes can name such a maze outright, turn it, and change some of its cells:
//!
//! | length in bytes | meaning |
//! | --- | --- |
//! | 1 | which maze |
//! | 1 | how it is turned and mirrored |
//! | 1 | how many edits follow |
//! | 4 for each edit | two cells, whose tiles change places |

use super::choices::Choices;
use crate::cube::Maze;
use crate::model::rows::{Rows, is_on_winding_passage, transposed};

const SIDE: usize = Maze::MAX_SIDE;
const MOST_EDITS: usize = 3;

const EXTREMES: [fn() -> Rows; 6] = [
    longest_passage,
    largest_room,
    // `benches/slow_mazes.rs` found these.
    || only_maze_in(include_str!("../../../tests/data/cube/longest-answer-32.in")),
    || only_maze_in(include_str!("../../../tests/data/cube/most-states-32.in")),
    || only_maze_in(include_str!("../../../corpus/cube/longest-answer.in")),
    || only_maze_in(include_str!("../../../corpus/cube/most-states-1.in")),
];

pub(super) fn decode(choices: &mut Choices<'_>) -> Rows {
    let rows = choices.pick(&EXTREMES)();
    let rows = turned(rows, choices.byte());

    let mut cells: Vec<char> = rows.concat().chars().collect();
    for _ in 0..choices.below(MOST_EDITS + 1) {
        // A swap moves a wall, a ball or a hole, and always leaves two balls and two holes.
        let [a, b] = [choices.wide(), choices.wide()].map(|place| place % cells.len());
        cells.swap(a, b);
    }
    cells.chunks(rows[0].len()).map(String::from_iter).collect()
}

/// One of the eight symmetries of a square, chosen by the three lowest bits.
fn turned(mut rows: Rows, choice: u8) -> Rows {
    if choice & 0b001 != 0 {
        rows.reverse();
    }
    if choice & 0b010 != 0 {
        rows = rows.iter().map(|row| row.chars().rev().collect()).collect();
    }
    if choice & 0b100 != 0 {
        rows = transposed(&rows);
    }
    rows
}

/// The balls are at one end of a passage that winds through every other row, and the holes at the
/// other end, over 512 cells away.
fn longest_passage() -> Rows {
    let tile = |row, column| if is_on_winding_passage(row, column, SIDE) { '.' } else { '*' };
    let mut rows: Rows =
        (0..SIDE).map(|row| (0..SIDE).map(|column| tile(row, column)).collect()).collect();
    rows[0].replace_range(..2, "BB");
    rows[SIDE - 2].replace_range(..2, "HH");
    rows
}

/// Every cell is open, and the balls have to be pushed together in a corner. The answer is short,
/// so this reaches the highest cell numbers without a long search.
fn largest_room() -> Rows {
    let mut rows = vec![".".repeat(SIDE); SIDE];
    rows[SIDE - 1].replace_range(SIDE - 4.., "B..B");
    rows[SIDE - 4].replace_range(SIDE - 2.., "HH");
    rows
}

/// The rows of a judge input that holds one maze.
fn only_maze_in(text: &str) -> Rows {
    text.lines().skip(2).map(String::from).collect()
}
