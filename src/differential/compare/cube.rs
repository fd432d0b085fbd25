//! Mazes, core against reference.

use super::same;
use crate::cube::{Key, Maze, Solver};
use crate::judge::scratch_for;
use crate::reference::cube as reference;

/// One solver answers them all, so that anything left over from a maze can show in the next.
pub(super) fn mazes(mazes: &[Maze]) -> Result<(), (usize, String)> {
    let mut scratch = scratch_for(mazes);
    let mut solver = Solver::new(&mut scratch);
    mazes
        .iter()
        .enumerate()
        .try_for_each(|(index, one)| maze(&mut solver, one).map_err(|e| (index, e)))
}

pub(in crate::differential) fn maze(solver: &mut Solver<'_>, maze: &Maze) -> Result<(), String> {
    let rows = maze.to_string();
    let naive = reference::Maze::parse(&rows.lines().collect::<Vec<_>>());
    let naive = naive.ok_or("the reference cannot read the maze")?;
    let fewest = naive.fewest_presses();
    same("the fewest presses", solver.fewest_presses(maze), Ok(fewest))?;

    let route = solver.shortest_route(maze).map_err(|error| error.to_string())?;
    same("the length of the route", route.map(<[Key]>::len), fewest)?;
    let end = route.unwrap_or_default().iter().fold(naive.start, |state, &key| {
        use reference::Key::*;
        naive.press(state, [Up, Down, Left, Right][key as usize])
    });
    same("the route drops both balls", end.is_won(), fewest.is_some())
}
