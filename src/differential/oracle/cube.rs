//! Mazes.

use super::{Compared, Difference, Same, guarded, same};
use crate::cube::{Key, Maze, Solver, breadth_first};
use crate::model::rows::judge_text;
use crate::{judge::scratch_for, reference::cube as naive};

/// A maze solver, as the oracle sees it. The core's [`Solver`] is one.
pub trait CubeEngine {
    /// The fewest presses, or `None` if there is no answer.
    fn presses(&mut self, maze: &Maze) -> Option<usize>;
    /// That many presses that drop both balls.
    fn route(&mut self, maze: &Maze) -> Option<Vec<Key>>;
}

impl CubeEngine for Solver<'_> {
    fn presses(&mut self, maze: &Maze) -> Option<usize> {
        self.fewest_presses(maze).expect("the solver needs more scratch space")
    }

    fn route(&mut self, maze: &Maze) -> Option<Vec<Key>> {
        self.shortest_route(maze).expect("the solver needs more scratch space").map(Vec::from)
    }
}

/// Whose answer is the expected one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Authority {
    /// The reference's. [`breadth_first`] is checked against it on the way.
    Reference,
    /// That of [`breadth_first`], which is quick enough for full-size mazes.
    BreadthFirst,
}

/// Compares the count of presses on each maze, given as rows, and has the reference replay the
/// engine's route. One engine answers them all, so that what a maze leaves behind can show.
/// A mismatch leaves out the mazes after the one in question.
pub fn mazes(engine: &mut impl CubeEngine, mazes: &[Vec<String>], by: Authority) -> Compared {
    (1..).zip(mazes).try_for_each(|(number, rows)| {
        let located = |what: Difference| what.in_case("maze", number, judge_text(&mazes[..number]));
        guarded(|| maze(engine, rows, by)).map_err(located)
    })
}

fn maze(engine: &mut impl CubeEngine, rows: &[String], authority: Authority) -> Same {
    let naive = naive::Maze::parse(&rows.iter().map(String::as_str).collect::<Vec<_>>());
    let (maze, naive) = match (Maze::from_rows(rows), naive) {
        (Ok(maze), Some(naive)) => (maze, naive),
        (maze, naive) => return same("the rows are a maze", maze.is_ok(), naive.is_some()),
    };
    let fewest = breadth_first(&maze, &mut scratch_for([&maze])).expect("the scratch space fits");
    if authority == Authority::Reference {
        same("the fewest presses, breadth first", fewest, naive.fewest_presses())?;
    }
    same("the fewest presses", engine.presses(&maze), fewest)?;

    let route = engine.route(&maze);
    same("the length of the route", route.as_ref().map(Vec::len), fewest)?;
    let end = route.into_iter().flatten().fold(naive.start, |state, key| {
        use naive::Key::*;
        naive.press(state, [Up, Down, Left, Right][key as usize])
    });
    same("the route drops both balls", end.is_won(), fewest.is_some())
}
