//! Shrinking mazes: first drop whole mazes, then edit those that are left.
//!
//! There are three edits: merge a row into its neighbour, remove a wall, and move a *mark* (a ball
//! or a hole) up a row. Each is also tried on the transposed maze, where it merges columns or moves
//! a mark to the left. No edit touches the border, so a valid maze stays valid.
//!
//! Mazes are rows of text throughout, because the core's `Maze` may be what is broken.

use super::shrinker::{Judge, Shrinker, Stopped, Strategy};
use crate::judge::Problem;
use crate::model::rows::{Rows, inside, transposed, walled};

const WALL: char = '*';
const LAND: char = '.';
const BALL: char = 'B';
const HOLE: char = 'H';

/// What a cell adds to the size. It outweighs hundreds of walls, so fewer cells come first.
const CELL_WEIGHT: usize = 4096;
/// What a wall adds. A mark adds only 1 for each step that it lies from the top left.
const WALL_WEIGHT: usize = 8;

/// The smallest list of mazes that is seen to fail. `wrong_case` is the first wrongly answered
/// maze, if known.
pub(crate) fn shrink_mazes(
    mazes: &[Rows],
    wrong_case: Option<usize>,
    judge: &mut Judge<'_, [Rows]>,
) -> Vec<Rows> {
    Strategy { problem: Problem::Cube, size, round }.shrink(mazes, wrong_case, judge)
}

/// Prefers fewer cells, then fewer walls, then marks nearer the top left.
pub(super) fn size(mazes: &[Rows]) -> usize {
    let mut size = 0;
    for rows in mazes {
        for (row, text) in rows.iter().enumerate() {
            for (column, tile) in text.chars().enumerate() {
                size += CELL_WEIGHT;
                if tile == WALL {
                    size += WALL_WEIGHT;
                } else if is_mark(tile) {
                    size += row + column;
                }
            }
        }
    }
    size
}

fn is_mark(tile: char) -> bool {
    tile == BALL || tile == HOLE
}

fn round(shrinker: &mut Shrinker<'_, Rows>) -> Result<(), Stopped> {
    // The last maze is the one that fails, and usually it does so alone. If the fault is state
    // left over from an earlier maze, deleting the others leaves two.
    let Some(last) = shrinker.best().last().cloned() else { return Ok(()) };
    shrinker.offer(&[last])?;
    shrinker.delete_cases()?;

    for index in (0..shrinker.best().len()).rev() {
        for edit in [Edit::MergeRow, Edit::RemoveWall, Edit::MoveMarkUp] {
            for orientation in [Orientation::Upright, Orientation::Transposed] {
                edit_everywhere(shrinker, index, edit, orientation)?;
            }
        }
    }
    Ok(())
}

/// Offers an edit at each inner cell of the maze with this index, in reading order.
fn edit_everywhere(
    shrinker: &mut Shrinker<'_, Rows>,
    index: usize,
    edit: Edit,
    orientation: Orientation,
) -> Result<(), Stopped> {
    let mut cell_number = 0;
    // The maze itself goes if a candidate turns out to be wrong on an earlier one.
    while let Some(rows) = shrinker.best().get(index) {
        let grid = Grid::new(rows, orientation);
        let Some(cell) = grid.inner_cell(cell_number) else { break };

        let before = shrinker.best().to_vec();
        if let Some(edited) = grid.edited(edit, cell) {
            let mut candidate = before.clone();
            candidate[index] = edited;
            shrinker.offer(&candidate)?;
        }

        // After a success the same cell is tried again, since another row may have moved into it.
        if shrinker.best() == before {
            cell_number += 1;
        }
    }
    Ok(())
}

#[derive(Clone, Copy)]
enum Edit {
    /// Removes a row, and hands its marks to the row above or below.
    MergeRow,
    RemoveWall,
    /// This may empty a row of marks, so that it can be merged in the next round.
    MoveMarkUp,
}

#[derive(Clone, Copy)]
enum Orientation {
    Upright,
    Transposed,
}

impl Orientation {
    /// Applying it twice gives the rows back.
    fn apply(self, rows: Rows) -> Rows {
        match self {
            Orientation::Upright => rows,
            Orientation::Transposed => transposed(&rows),
        }
    }
}

#[derive(Clone, Copy)]
struct Cell {
    row: usize,
    column: usize,
}

/// A maze that is laid out for editing: it has a border, and may be transposed.
struct Grid {
    tiles: Vec<Vec<char>>,
    orientation: Orientation,
    /// A maze without a border is lent one, so that all its own cells are inner cells.
    has_lent_border: bool,
}

impl Grid {
    fn new(rows: &[String], orientation: Orientation) -> Grid {
        let has_lent_border = inside(rows).is_none();
        let bordered = if has_lent_border { walled(rows) } else { rows.to_vec() };
        let tiles = orientation.apply(bordered).iter().map(|row| row.chars().collect()).collect();
        Grid { tiles, orientation, has_lent_border }
    }

    /// The inverse of [`Grid::new`].
    fn into_rows(self) -> Rows {
        let rows = self.orientation.apply(self.tiles.iter().map(String::from_iter).collect());
        if self.has_lent_border { inside(&rows).expect("edits spare the border") } else { rows }
    }

    /// The cell with this number, counting those inside the border in reading order.
    fn inner_cell(&self, number: usize) -> Option<Cell> {
        let inner_columns = self.tiles[0].len() - 2;
        let cell = Cell { row: 1 + number / inner_columns, column: 1 + number % inner_columns };
        self.is_inner_row(cell.row).then_some(cell)
    }

    fn is_inner_row(&self, row: usize) -> bool {
        (1..self.tiles.len() - 1).contains(&row)
    }

    /// The maze after an edit, or `None` if the edit does not apply at this cell.
    fn edited(self, edit: Edit, cell: Cell) -> Option<Rows> {
        let edited = match edit {
            // A row can merge in two directions, and its first two cells stand for those.
            Edit::MergeRow => match cell.column {
                1 => self.with_row_merged(cell.row, cell.row - 1),
                2 => self.with_row_merged(cell.row, cell.row + 1),
                _ => None,
            },
            Edit::RemoveWall => self.without_wall(cell),
            Edit::MoveMarkUp => self.with_mark_moved_up(cell),
        };
        edited.map(Grid::into_rows)
    }

    /// `None` if the neighbour is the border, or if one mark would land on another.
    fn with_row_merged(mut self, row: usize, neighbour: usize) -> Option<Grid> {
        if !self.is_inner_row(neighbour) {
            return None;
        }
        for column in 0..self.tiles[row].len() {
            let tile = self.tiles[row][column];
            if is_mark(tile) {
                if is_mark(self.tiles[neighbour][column]) {
                    return None;
                }
                self.tiles[neighbour][column] = tile;
            }
        }
        self.tiles.remove(row);
        Some(self)
    }

    fn without_wall(mut self, Cell { row, column }: Cell) -> Option<Grid> {
        if self.tiles[row][column] != WALL {
            return None;
        }
        self.tiles[row][column] = LAND;
        Some(self)
    }

    fn with_mark_moved_up(mut self, Cell { row, column }: Cell) -> Option<Grid> {
        let tile = self.tiles[row][column];
        if !is_mark(tile) || self.tiles[row - 1][column] != LAND {
            return None;
        }
        self.tiles[row - 1][column] = tile;
        self.tiles[row][column] = LAND;
        Some(self)
    }
}

#[cfg(test)]
mod tests {
    use super::{BALL, HOLE, Rows, inside, shrink_mazes, walled};
    use crate::differential::shrink::shrinker::Trial;

    fn bare_maze() -> Rows {
        ["..*.B", "H.*..", ".B..*", "*..H."].map(String::from).to_vec()
    }

    /// Shrinks under a judge that fails everything, and checks each candidate on the way.
    fn smallest(mazes: &[Rows], check: impl Fn(&Rows)) -> Vec<Rows> {
        shrink_mazes(mazes, None, &mut |candidate| {
            for rows in candidate {
                assert_eq!(rows.concat().matches(BALL).count(), 2);
                assert_eq!(rows.concat().matches(HOLE).count(), 2);
                check(rows);
            }
            Trial::Fails { wrong_case: None }
        })
    }

    #[test]
    fn a_maze_keeps_its_border_and_its_marks() {
        let mazes = vec![walled(&bare_maze()); 3];
        let small = smallest(&mazes, |rows| assert!(inside(rows).is_some()));
        assert_eq!(small.len(), 1);
        assert_eq!(inside(&small[0]).unwrap().concat().len(), 4);
    }

    #[test]
    fn a_bare_maze_stays_bare() {
        let small = smallest(&[bare_maze()], |rows| assert!(inside(rows).is_none()));
        assert_eq!(small[0].concat().len(), 4);
    }
}
