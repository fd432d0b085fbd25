//! The inputs of cube that show whether a solution is fast enough. The corpus already has duck
//! chess games of the greatest length.

use duckcube::differential::by_reference;
use duckcube::differential::model::rows::{Rows, images, to_input};
use duckcube::differential::tester::Test;
use duckcube::judge::Problem;

/// The mazes in which a plain search meets nearly every pair of cells, each with its answer.
const HARDEST: [[&str; 2]; 2] = [
    [
        include_str!("../../../../corpus/cube/most-states-1.in"),
        include_str!("../../../../corpus/cube/most-states-1.ans"),
    ],
    [
        include_str!("../../../../corpus/cube/most-states-2.in"),
        include_str!("../../../../corpus/cube/most-states-2.ans"),
    ],
];

/// The test that separates fast solutions from slow ones. It takes a search over arrays well under
/// half of the time limit, and one over a tree of vectors well over all of it.
pub(crate) fn timing_test() -> Test {
    hardest_mazes(22)
}

/// As many of those mazes as the statement allows.
pub(crate) fn heaviest_input() -> Test {
    hardest_mazes(Problem::Cube.max_cases())
}

/// An input with this many of the hardest mazes, turned and mirrored in each way. That changes no
/// answer, so the stored ones serve.
fn hardest_mazes(count: usize) -> Test {
    let mut cycle: Vec<(usize, Rows, &str)> = Vec::new();
    for [text, answer] in HARDEST {
        let mazes = by_reference::mazes(&by_reference::read(Problem::Cube, text.as_bytes()));
        let images = images(&mazes[0]).into_iter().enumerate();
        cycle.extend(images.map(|(turn, rows)| (turn, rows, answer)));
    }
    cycle.sort_by_key(|&(turn, ..)| turn);

    let chosen = cycle.into_iter().cycle().take(count).map(|(_, rows, answer)| (rows, answer));
    let (mazes, answer): (Vec<Rows>, String) = chosen.unzip();
    let input = to_input(&mazes);
    Test { text: input.to_string(), input, answer, file: None }
}
