//! The heaviest inputs that the cube statement allows.

use super::samples::Sample;
use crate::differential::inputs::maze::to_input;
use crate::judge::Problem;
use crate::model::rows::{Rows, transposed};

/// A plain search meets nearly every pair of cells in these.
pub(crate) const HARDEST: [&str; 2] = [
    include_str!("../../corpus/cube/most-states-1.in"),
    include_str!("../../corpus/cube/most-states-2.in"),
];

/// So many take a search over arrays well under half of the time limit, and one over a tree of
/// vectors well over all of it.
pub(crate) const TIMING_MAZES: usize = 22;

/// What `--judge-limits` adds. The corpus has duck chess games of the greatest length already.
pub(crate) fn heaviest(problem: Problem) -> Vec<Sample> {
    (problem == Problem::Cube).then(|| hardest_mazes(problem.max_cases())).into_iter().collect()
}

/// That many of the hardest mazes, turned and mirrored in each way.
pub(crate) fn hardest_mazes(count: usize) -> Sample {
    let maze = |number: usize| {
        let rows: Rows = HARDEST[number % 2].lines().skip(2).map(String::from).collect();
        let turn = |rows: Rows| transposed(&rows.into_iter().rev().collect::<Rows>());
        let turned = (0..number / 2 % 4).fold(rows, |rows, _| turn(rows));
        if number / 8 % 2 == 1 { transposed(&turned) } else { turned }
    };
    Sample::new(to_input(&Vec::from_iter((0..count).map(maze))), false)
}
