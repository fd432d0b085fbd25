//! The inputs of cube that show whether a solution is fast enough. The corpus already has duck
//! chess games of the greatest length.

use duckcube::differential::model::rows::{Rows, images, rows_of, to_input};
use duckcube::differential::tester::{Test, built_in};
use duckcube::judge::{Input, Problem};

/// The built-in cases whose names have this are mazes in which a plain search meets nearly every
/// pair of cells.
const HARDEST: &str = "/most-states-";

/// An input with this many of the hardest mazes, turned and mirrored in each way. That changes no
/// answer, so the stored ones serve.
pub(crate) fn hardest_mazes(count: usize) -> Test {
    let mut cycle: Vec<(usize, Rows, String)> = Vec::new();
    for test in built_in(Problem::Cube) {
        if let Input::Cube(mazes) = &test.input
            && test.file.is_some_and(|file| file.contains(HARDEST))
        {
            let images = images(&rows_of(&mazes[0])).into_iter().enumerate();
            cycle.extend(images.map(|(turn, rows)| (turn, rows, test.answer.clone())));
        }
    }
    cycle.sort_by_key(|&(turn, ..)| turn);

    let chosen = cycle.into_iter().cycle().take(count).map(|(_, rows, answer)| (rows, answer));
    let (mazes, answer): (Vec<Rows>, String) = chosen.unzip();
    let input = to_input(&mazes);
    Test { text: input.to_string(), input, answer, file: None }
}
