//! Shrinking mazes: drop whole mazes, then rows, columns and walls.

use crate::model::rows::{Rows, inside, rows_of, transposed, walled};
use crate::{cube::Maze, differential::shrink::Shrinker};
use std::mem::replace;

type Grid = Vec<Vec<char>>;
/// A grid, changed at a row and a column if that applies there.
type Edit = fn(Grid, usize, usize) -> Option<Grid>;

/// Fewer cells first, then fewer walls, then balls and holes nearer the top left.
pub(super) fn size(mazes: &[Maze]) -> usize {
    let of = |maze: &Maze| {
        let (cells, walls) = (maze.rows() * maze.columns(), maze.to_string().matches('*').count());
        let marks = maze.balls().into_iter().chain(maze.holes());
        (cells << 12) + (walls << 3) + marks.map(|c| c.row() + c.column()).sum::<usize>()
    };
    mazes.iter().map(of).sum()
}

pub(super) fn round(shrinker: &mut Shrinker<'_, Maze>) -> Option<()> {
    shrinker.fails(&[shrinker.best.last()?.clone()])?;
    // Two mazes survive this when the fault is state left over between them.
    shrinker.drop_runs()?;
    for index in (0..shrinker.best.len()).rev() {
        for edit in [without_row, without_wall, with_mark_moved] {
            apply(shrinker, index, edit, false)?;
            apply(shrinker, index, edit, true)?;
        }
    }
    Some(())
}

/// Tries an edit at every inner cell of one maze, or if `across`, of its transpose. A maze
/// without a border is lent one meanwhile.
fn apply(shrinker: &mut Shrinker<'_, Maze>, index: usize, edit: Edit, across: bool) -> Option<()> {
    let turn = |rows: Rows| if across { transposed(&rows) } else { rows };
    let mut place = 0;
    while let Some(rows) = shrinker.best.get(index).map(rows_of) {
        let is_bare = inside(&rows).is_none();
        let rows = turn(if is_bare { walled(&rows) } else { rows });
        let (row, column) = (1 + place / (rows[0].len() - 2), 1 + place % (rows[0].len() - 2));
        if row + 1 >= rows.len() {
            break;
        }
        let grid = edit(rows.iter().map(|row| row.chars().collect()).collect(), row, column);
        let rows = grid.map(|grid| turn(grid.iter().map(String::from_iter).collect()));
        let rows = rows.and_then(|rows| if is_bare { inside(&rows) } else { Some(rows) });
        let before = shrinker.best.clone();
        if let Some(Ok(edited)) = rows.map(|rows| Maze::from_rows(&rows)) {
            shrinker.fails(&[&before[..index], &[edited], &before[index + 1..]].concat())?;
        }
        place += usize::from(shrinker.best == before);
    }
    Some(())
}

/// Removes a row. Its balls and holes move to the row above, or at the second column below.
fn without_row(mut grid: Grid, row: usize, column: usize) -> Option<Grid> {
    let heir = *[row - 1, row + 1].get(column - 1).filter(|it| (1..grid.len() - 1).contains(it))?;
    let marks = grid[row].clone().into_iter().enumerate().filter(|it| it.1.is_alphabetic());
    marks.for_each(|(column, mark)| grid[heir][column] = mark);
    grid.remove(row);
    Some(grid)
}

fn without_wall(mut grid: Grid, row: usize, column: usize) -> Option<Grid> {
    (replace(&mut grid[row][column], '.') == '*').then_some(grid)
}

/// Moves a ball or a hole up a row, which may free its row for removal.
fn with_mark_moved(mut grid: Grid, row: usize, column: usize) -> Option<Grid> {
    let mark = replace(&mut grid[row][column], '.');
    (mark.is_alphabetic() && replace(&mut grid[row - 1][column], mark) == '.').then_some(grid)
}
