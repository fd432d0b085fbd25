//! The small edits that make a maze simpler.
//!
//! There are three kinds: merge a row into its neighbour, remove a wall, and move a *mark* (a ball
//! or a hole) up a row. Each can also be made on the transposed maze, where it merges columns or
//! moves a mark to the left. No edit touches the border, so a valid maze stays valid.

use crate::model::rows::{Rows, inside, transposed, walled};

pub(super) const WALL: char = '*';
const LAND: char = '.';
const BALL: char = 'B';
const HOLE: char = 'H';

pub(super) fn is_mark(tile: char) -> bool {
    tile == BALL || tile == HOLE
}

/// An edit of one kind, at one cell.
#[derive(Clone, Copy)]
pub(super) struct Edit {
    kind: EditKind,
    orientation: Orientation,
    cell: Cell,
}

impl Edit {
    /// The edit at the cell with this number, counting those inside the border in reading order.
    /// `None` if the maze has no such cell.
    pub(super) fn at(
        maze: &Rows,
        kind: EditKind,
        orientation: Orientation,
        cell_number: usize,
    ) -> Option<Edit> {
        let cell = Grid::new(maze, orientation).inner_cell(cell_number)?;
        Some(Edit { kind, orientation, cell })
    }

    /// The edited maze, or `None` if the edit does not apply at its cell.
    pub(super) fn applied_to(self, maze: &Rows) -> Option<Rows> {
        Grid::new(maze, self.orientation).edited(self.kind, self.cell)
    }

    /// Whether both edits remove the same row, so that only one of them can be made.
    pub(super) fn excludes(self, other: Edit) -> bool {
        let row_removed_by = |edit: Edit| {
            (edit.kind == EditKind::MergeRow).then_some((edit.orientation, edit.cell.row))
        };
        row_removed_by(self).is_some() && row_removed_by(self) == row_removed_by(other)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum EditKind {
    /// Removes a row, and hands its marks to the row above or below.
    MergeRow,
    RemoveWall,
    /// This may empty a row of marks, so that it can be merged in the next round.
    MoveMarkUp,
}

impl EditKind {
    /// The one that gains most comes first.
    pub(super) const ALL: [EditKind; 3] =
        [EditKind::MergeRow, EditKind::RemoveWall, EditKind::MoveMarkUp];
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Orientation {
    Upright,
    Transposed,
}

impl Orientation {
    pub(super) const ALL: [Orientation; 2] = [Orientation::Upright, Orientation::Transposed];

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
    fn edited(self, kind: EditKind, cell: Cell) -> Option<Rows> {
        let edited = match kind {
            // A row can merge in two directions, and its first two cells stand for those.
            EditKind::MergeRow => match cell.column {
                1 => self.with_row_merged(cell.row, cell.row - 1),
                2 => self.with_row_merged(cell.row, cell.row + 1),
                _ => None,
            },
            EditKind::RemoveWall => self.without_wall(cell),
            EditKind::MoveMarkUp => self.with_mark_moved_up(cell),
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
