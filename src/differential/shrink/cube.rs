//! Shrinking mazes: drop whole mazes, then rows, columns and walls.

use super::Shrinker;
use crate::cube::Maze;
use crate::differential::inputs::maze::{inside, rows_of, walled};

type Grid = Vec<Vec<char>>;

/// Fewer cells first, then fewer walls, then balls and holes nearer the top left.
pub(super) fn size(mazes: &[Maze]) -> usize {
    let of = |maze: &Maze| {
        let cells = maze.rows() * maze.columns();
        let walls = maze.to_string().matches('*').count();
        let marks = maze.balls().into_iter().chain(maze.holes());
        (cells << 12) + (walls << 3) + marks.map(|c| c.row() + c.column()).sum::<usize>()
    };
    mazes.iter().map(of).sum()
}

pub(super) fn shrink(shrinker: &mut Shrinker<'_, Maze>, wrong: Option<usize>) -> Option<()> {
    shrinker.shorten(wrong)?;
    let last = shrinker.best.last()?.clone();
    shrinker.fails(&[last])?;
    loop {
        let before = shrinker.best_size();
        // Two mazes survive this when the fault is state left over between them.
        shrinker.drop_runs(1)?;
        for index in (0..shrinker.best.len()).rev() {
            for edit in [without_line, without_wall, with_mark_moved] {
                apply(shrinker, index, edit)?;
            }
        }
        if shrinker.best_size() == before {
            return Some(());
        }
    }
}

/// Tries an edit at every inner cell of one maze, and of its transpose. A maze without a
/// border is lent one meanwhile.
fn apply(
    shrinker: &mut Shrinker<'_, Maze>,
    index: usize,
    edit: fn(&Grid, usize, usize) -> Option<Grid>,
) -> Option<()> {
    for transposed in [false, true] {
        let turn = |grid: Grid| match transposed {
            true => (0..grid[0].len())
                .map(|column| grid.iter().map(|row| row[column]).collect())
                .collect(),
            false => grid,
        };
        let mut place = 0;
        while let Some(maze) = shrinker.best.get(index) {
            let rows = rows_of(maze);
            let is_bare = inside(&rows).is_none();
            let rows = if is_bare { walled(&rows) } else { rows };
            let grid = turn(rows.iter().map(|row| row.chars().collect()).collect());
            let (row, column) = (1 + place / (grid[0].len() - 2), 1 + place % (grid[0].len() - 2));
            if row + 1 >= grid.len() {
                break;
            }
            let rows = edit(&grid, row, column)
                .map(|grid| turn(grid).iter().map(String::from_iter).collect());
            let rows =
                rows.and_then(|rows: Vec<String>| if is_bare { inside(&rows) } else { Some(rows) });
            let before = shrinker.best_size();
            if let Some(Ok(edited)) = rows.map(|rows| Maze::from_rows(&rows)) {
                let mut candidate = shrinker.best.clone();
                candidate[index] = edited;
                shrinker.fails(&candidate)?;
            }
            place += usize::from(shrinker.best_size() == before);
        }
    }
    Some(())
}

/// Removes a row. Its balls and holes move to the row above, or at the second column below.
fn without_line(grid: &Grid, row: usize, column: usize) -> Option<Grid> {
    let heir =
        *[row - 1, row + 1].get(column - 1).filter(|&&heir| heir > 0 && heir + 1 < grid.len())?;
    let mut grid = grid.clone();
    for column in 0..grid[row].len() {
        if grid[row][column].is_alphabetic() {
            grid[heir][column] = grid[row][column];
        }
    }
    grid.remove(row);
    Some(grid)
}

fn without_wall(grid: &Grid, row: usize, column: usize) -> Option<Grid> {
    let mut grid = (grid[row][column] == '*').then(|| grid.clone())?;
    grid[row][column] = '.';
    Some(grid)
}

/// Moves a ball or a hole up a row, which may free its row for removal.
fn with_mark_moved(grid: &Grid, row: usize, column: usize) -> Option<Grid> {
    let movable = grid[row][column].is_alphabetic() && grid[row - 1][column] == '.';
    let mut grid = movable.then(|| grid.clone())?;
    grid[row - 1][column] = std::mem::replace(&mut grid[row][column], '.');
    Some(grid)
}
