//! The oracle for mazes.
//!
//! A maze has one right count of presses, which is simply compared. It usually has many shortest
//! routes, so a route is checked instead: it must have that length, and drop both balls when the
//! reference replays it.

use super::dirty_scratch::with_dirty_scratch;
use super::mismatch::{Compared, Mismatch, Same, guarded, same};
use super::offered::{not_offered, offered};
use crate::cube::{Key, Maze, Solver, breadth_first};
use crate::differential::model::rows::judge_text;
use crate::differential::translate;
use crate::reference::cube as naive;

/// A maze solver, as the oracle sees it. The core's [`Solver`] is one.
///
/// Only [`presses`](CubeEngine::presses) is required.
///
/// ```
/// use duckcube::cube::Maze;
/// use duckcube::differential::oracle::{self, Authority, CubeEngine};
///
/// struct AlwaysThree;
///
/// impl CubeEngine for AlwaysThree {
///     fn presses(&mut self, _: &Maze) -> Option<usize> {
///         Some(3)
///     }
/// }
///
/// let mazes = [vec!["BBHH".to_string()], vec!["BH".to_string(), "BH".to_string()]];
/// let mismatch = oracle::mazes(&mut AlwaysThree, &mazes, Authority::Reference).unwrap_err();
/// assert_eq!(mismatch.difference(), "maze 2: the fewest presses: got Some(3), expected Some(1)");
/// ```
pub trait CubeEngine {
    /// The fewest presses, or `None` if there is no answer.
    fn presses(&mut self, maze: &Maze) -> Option<usize>;

    /// A shortest sequence of keys that drops both balls, or `None` if there is none.
    ///
    /// If an engine leaves this out, no route is compared. The default body only tells the oracle
    /// to skip that comparison, so do not call it yourself.
    fn route(&mut self, maze: &Maze) -> Option<Vec<Key>> {
        let _ = maze;
        not_offered()
    }

    /// Holds whatever else the engine can do with this maze to the fewest presses, which the oracle
    /// has found right.
    ///
    /// # Errors
    ///
    /// What does not fit, in one line.
    fn cross_check(&mut self, maze: &Maze, presses: Option<usize>) -> Result<(), String> {
        let _ = (maze, presses);
        Ok(())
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
/// engine's route, if it offers one. One engine answers them all, so that what a maze leaves
/// behind can show.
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
/// The first disagreement. Its reproducer leaves out the mazes after the one in question. A maze
/// over 32x32 counts as one, because the reference takes it and a [`Maze`] cannot hold it.
pub fn mazes(engine: &mut impl CubeEngine, mazes: &[Vec<String>], by: Authority) -> Compared {
    answers(engine, mazes, by).map(drop)
}

/// [`mazes`], which also returns the expected output.
pub(super) fn answers(
    engine: &mut impl CubeEngine,
    mazes: &[Vec<String>],
    by: Authority,
) -> Result<String, Mismatch> {
    let mut output = String::new();
    for (number, rows) in (1..).zip(mazes) {
        let presses = guarded(|| same_on_maze(engine, rows, by)).map_err(|difference| {
            Mismatch::in_case("maze", number, &difference, judge_text(&mazes[..number]))
        })?;
        output += &naive::line_for(presses);
        output.push('\n');
    }
    Ok(output)
}

fn same_on_maze(
    engine: &mut impl CubeEngine,
    rows: &[String],
    authority: Authority,
) -> Same<Option<usize>> {
    let maze = Maze::from_rows(rows);
    let naive = naive::Maze::parse(&rows.iter().map(String::as_str).collect::<Vec<_>>());
    same("the rows are a maze", maze.is_ok(), naive.is_some())?;
    let (Ok(maze), Some(naive)) = (maze, naive) else { return Ok(None) };

    let fewest = expected_presses(&maze, &naive, authority)?;
    same("the fewest presses", engine.presses(&maze), fewest)?;
    if let Some(route) = offered(|| engine.route(&maze)) {
        is_shortest_route(route, &naive, fewest)?;
    }
    engine.cross_check(&maze, fewest)?;
    Ok(fewest)
}

fn expected_presses(maze: &Maze, naive: &naive::Maze, authority: Authority) -> Same<Option<usize>> {
    let words = Solver::scratch_words(maze.rows(), maze.columns());
    let fewest = with_dirty_scratch(words, |scratch| breadth_first(maze, scratch));
    let fewest = fewest.expect("that is the scratch space it asks for");
    if authority == Authority::Reference {
        same("the fewest presses, breadth first", fewest, naive.fewest_presses())?;
    }
    Ok(fewest)
}

fn is_shortest_route(route: Option<Vec<Key>>, naive: &naive::Maze, fewest: Option<usize>) -> Same {
    same("the length of the route", route.as_ref().map(Vec::len), fewest)?;
    let Some(route) = route else { return Ok(()) };

    let mut state = naive.start;
    for key in route {
        state = naive.press(state, translate::key(key));
    }
    same("the route drops both balls", state.is_won(), true)
}
