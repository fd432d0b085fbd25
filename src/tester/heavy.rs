//! The heaviest inputs that the cube statement allows, which show whether a solution is fast
//! enough. The corpus already has duck chess games of the greatest length.

use super::samples::{Sample, Spacing};
use crate::differential::inputs::maze::to_input;
use crate::judge::Problem;
use crate::model::rows::{Rows, transposed};

/// Two inputs of one maze each, in which a plain search meets nearly every pair of cells.
pub(crate) const HARDEST: [&str; 2] = [
    include_str!("../../corpus/cube/most-states-1.in"),
    include_str!("../../corpus/cube/most-states-2.in"),
];

/// How many of the hardest mazes separate fast solutions from slow ones. They take a search over
/// arrays well under half of the time limit, and one over a tree of vectors well over all of it.
pub(crate) const TIMING_MAZES: usize = 22;

/// The lines before the rows in an input of one maze: the count of mazes, and the maze's size.
const HEADER_LINES: usize = 2;

const QUARTER_TURNS: usize = 4;

/// The sample that `--judge-limits` adds, if the problem needs one.
pub(super) fn heaviest(problem: Problem) -> Option<Sample> {
    match problem {
        Problem::Cube => Some(hardest_mazes(problem.max_cases())),
        Problem::Duck => None,
    }
}

/// An input with this many of the hardest mazes, turned and mirrored in each way.
pub(crate) fn hardest_mazes(count: usize) -> Sample {
    let mazes: Vec<Rows> = (0..count).map(hardest_maze).collect();
    Sample::new(to_input(&mazes), Spacing::Tight)
}

/// One maze of an endless cycle: both mazes in each of four turns, and then all that mirrored.
fn hardest_maze(number: usize) -> Rows {
    let text = HARDEST[number % HARDEST.len()];
    let orientation = number / HARDEST.len();
    let turns = orientation % QUARTER_TURNS;
    let is_mirrored = orientation / QUARTER_TURNS % 2 == 1;

    let mut rows: Rows = text.lines().skip(HEADER_LINES).map(String::from).collect();
    for _ in 0..turns {
        rows = turned_clockwise(rows);
    }
    if is_mirrored { transposed(&rows) } else { rows }
}

fn turned_clockwise(mut rows: Rows) -> Rows {
    rows.reverse();
    transposed(&rows)
}
