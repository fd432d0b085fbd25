//! The heaviest inputs that the cube statement allows.

use super::{
    inputs::maze::Rows, inputs::maze::to_input, samples::Sample, shrink::cube::transposed,
};
use crate::judge::Problem;

/// A plain search meets nearly every pair of cells in these. Each comes with its answer.
pub(crate) const HARDEST: [(&str, &str); 2] = [
    (include_str!("../../corpus/cube/most-states-1.in"), "95\n"),
    (include_str!("../../corpus/cube/most-states-2.in"), "89\n"),
];

/// So many take a search over arrays well under half of the time limit, and one over a tree of
/// vectors well over all of it.
pub(crate) const TIMING_MAZES: usize = 22;

/// What `--judge-limits` adds. The corpus has duck chess games of the greatest length already.
pub(crate) fn heaviest(problem: Problem) -> Vec<Sample> {
    (problem == Problem::Cube).then(|| hardest_mazes(problem.max_cases()).0).into_iter().collect()
}

/// That many of the hardest mazes, turned and mirrored in each way, and their answers.
pub(crate) fn hardest_mazes(count: usize) -> (Sample, String) {
    let (mut mazes, mut answers) = (Vec::new(), String::new());
    for number in 0..count {
        let (text, answer) = HARDEST[number % 2];
        let mut rows: Rows = text.lines().skip(2).map(String::from).collect();
        // Mirroring and transposing in turn passes through all eight orientations.
        for step in 0..number / 2 % 8 {
            rows = if step % 2 == 1 { transposed(&rows) } else { rows.into_iter().rev().collect() };
        }
        mazes.push(rows);
        answers += answer;
    }
    (Sample::new(to_input(&mazes), false), answers)
}
