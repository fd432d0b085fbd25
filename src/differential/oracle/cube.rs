//! The oracle for mazes.
//!
//! A maze has one right count of presses, which is simply compared. It usually has many shortest
//! routes, so a route is checked instead: it must have that length, and drop both balls when the
//! reference replays it.

use super::mismatch::{Compared, Same, guarded, same};
use crate::cube::{Key, Maze, Solver, breadth_first};
use crate::judge::scratch_for;
use crate::model::rows::judge_text;
use crate::reference::cube as naive;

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
///
/// ```
/// use duckcube::cube::Solver;
/// use duckcube::differential::oracle::{self, Authority};
///
/// let maze = vec!["B.B".to_string(), "HH.".to_string()];
/// let mut scratch = vec![0; Solver::scratch_words(2, 3)];
/// oracle::mazes(&mut Solver::new(&mut scratch), &[maze], Authority::Reference)?;
/// # Ok::<(), duckcube::differential::Mismatch>(())
/// ```
///
/// # Errors
///
/// The first disagreement. Its reproducer leaves out the mazes after the one in question.
pub fn mazes(engine: &mut impl CubeEngine, mazes: &[Vec<String>], by: Authority) -> Compared {
    for (number, rows) in (1..).zip(mazes) {
        if let Err(difference) = guarded(|| same_on_maze(engine, rows, by)) {
            return Err(difference.in_case("maze", number, judge_text(&mazes[..number])));
        }
    }
    Ok(())
}

fn same_on_maze(engine: &mut impl CubeEngine, rows: &[String], authority: Authority) -> Same {
    let maze = Maze::from_rows(rows);
    let naive = naive::Maze::parse(&rows.iter().map(String::as_str).collect::<Vec<_>>());
    same("the rows are a maze", maze.is_ok(), naive.is_some())?;
    let (Ok(maze), Some(naive)) = (maze, naive) else { return Ok(()) };

    let fewest = breadth_first(&maze, &mut scratch_for([&maze])).expect("the scratch space fits");
    if authority == Authority::Reference {
        same("the fewest presses, breadth first", fewest, naive.fewest_presses())?;
    }
    same("the fewest presses", engine.presses(&maze), fewest)?;
    is_shortest_route(engine.route(&maze), &naive, fewest)
}

fn is_shortest_route(route: Option<Vec<Key>>, naive: &naive::Maze, fewest: Option<usize>) -> Same {
    same("the length of the route", route.as_ref().map(Vec::len), fewest)?;
    let Some(route) = route else { return Ok(()) };

    let mut state = naive.start;
    for key in route {
        state = naive.press(state, naive_key(key));
    }
    same("the route drops both balls", state.is_won(), true)
}

fn naive_key(key: Key) -> naive::Key {
    match key {
        Key::Up => naive::Key::Up,
        Key::Down => naive::Key::Down,
        Key::Left => naive::Key::Left,
        Key::Right => naive::Key::Right,
    }
}
