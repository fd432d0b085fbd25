//! Shrinking a failing input while it stays valid and keeps failing.
//!
//! An input is a list of *cases*: mazes or commands. A shrinker proposes *candidates*, and the
//! caller's *judge* runs each one and reports a [`Trial`]. The result is the smallest input that
//! was seen to fail. If the statement allows the original, it allows every candidate, so a
//! solution is never blamed for an input that it need not handle.
//!
//! `shrinker` holds what both problems share: the search for a failing prefix, the memory of past
//! trials, and the budget. `cube` and `duck` each add their own ways to make candidates. A
//! position has no cases, and `position` shrinks it alone. `typed` is the public call over them all.
//! `batches` is a second way to shrink a maze, for a judge that can try many in one run.

mod batches;
pub(crate) mod chunks;
mod cube;
mod duck;
mod guesses;
mod history;
mod maze_edits;
mod placements;
mod position;
#[cfg(test)]
mod prefix_tests;
mod races;
mod shrinker;
mod spoilers;
mod typed;

pub(crate) use batches::{BatchJudge, shrink_in_batches};
pub(crate) use cube::shrink_mazes;
pub(crate) use duck::shrink_game;
pub(crate) use shrinker::{Judge, MOST_TRIALS, Stopped, Trial};
pub use typed::{Shrink, shrink};

use crate::cube::Maze;
use crate::differential::inputs::maze::to_input;
use crate::judge::Input;
use crate::model::rows::{Rows, rows_of};

/// Shrinks an input of either problem. `wrong_case` is its first wrongly answered case, if known.
///
/// An [`Input`] holds the core's mazes. Where the core itself is the suspect, call
/// [`shrink_mazes`], which does without them.
pub(crate) fn shrink_input(
    input: &Input,
    wrong_case: Option<usize>,
    judge: &mut Judge<'_, Input>,
) -> Input {
    match input {
        Input::Cube(mazes) => {
            let mut judge_mazes = |candidate: &[Rows]| judge(&to_input(candidate));
            to_input(&shrink_mazes(&as_rows(mazes), wrong_case, &mut judge_mazes))
        }
        Input::Duck(commands) => {
            let mut judge_game = |candidate: &[_]| judge(&Input::Duck(candidate.to_vec()));
            Input::Duck(shrink_game(commands, wrong_case, &mut judge_game))
        }
    }
}

/// The measure that shrinking reduces. It compares inputs of one problem only.
pub(crate) fn size(input: &Input) -> usize {
    match input {
        Input::Cube(mazes) => cube::size(&as_rows(mazes)),
        Input::Duck(commands) => duck::size(commands),
    }
}

fn as_rows(mazes: &[Maze]) -> Vec<Rows> {
    mazes.iter().map(rows_of).collect()
}
